package platform

import (
	"syscall/js"
	"unsafe"
)

// try runs some calls into JavaScript, and returns the exception that ended them.
func try(calls func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	calls()
	return nil
}

// request calls a method that a browser may lack or refuse, now or later.
func request(of js.Value, method string) {
	if of.Get(method).Truthy() {
		_ = try(func() {
			if promise := of.Call(method); promise.Truthy() {
				promise.Call("catch", browser.Get("Boolean")) // Any function will do to ignore it.
			}
		})
	}
}

// await waits for a promise, and reports whether it was kept.
func await(promise js.Value) (result js.Value, kept bool) {
	settled := make(chan struct{})
	settle := func(well bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			result, kept = args[0], well
			close(settled)
			return nil
		})
	}
	keep, fail := settle(true), settle(false)
	defer keep.Release()
	defer fail.Release()
	promise.Call("then", keep, fail)
	<-settled
	return result, kept
}

// on handles a kind of event for as long as the page lasts. The handler may prevent the browser's own response.
func on(target js.Value, kind string, handle func(event js.Value)) {
	target.Call("addEventListener", kind, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), map[string]any{"passive": false})
}

// bytesOf returns the memory of a slice of numbers.
func bytesOf[T float32 | uint64](numbers []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(numbers))), len(numbers)*int(unsafe.Sizeof(T(0))))
}

// arrayOf copies bytes to a new Uint8Array.
func arrayOf(data []byte) js.Value {
	array := browser.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
