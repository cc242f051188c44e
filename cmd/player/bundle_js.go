package main

import (
	"bytes"
	"syscall/js"

	"github.com/gridcast/gridcast/internal/export/bundle"
)

// openBundle takes the bytes that the page's script has unpacked.
func openBundle() (*bundle.Files, error) {
	array := js.Global().Get("bundle")
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	js.Global().Delete("bundle")
	return bundle.Open(bytes.NewReader(data), int64(len(data)))
}
