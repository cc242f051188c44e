package platform

import (
	"encoding/base64"
	"errors"
	"io/fs"
	"path"
	"slices"
	"syscall/js"

	"github.com/gridcast/gridcast/internal/storage"
)

// Storage returns where the user's settings and saves go, and their screenshots. A browser that refuses to keep anything
// says so at each write.
func Storage() (files, screenshots storage.Store, err error) {
	return storage.Sub(localStorage{}, "gridcast"), new(downloads), nil
}

// localStorage keeps files in the browser, as base64.
type localStorage struct{}

// call calls a method of the browser's storage. Even looking that up can be refused.
func (localStorage) call(method string, args ...any) (result js.Value, err error) {
	err = try(func() { result = browser.Get("Reflect").Call("get", browser, "localStorage").Call(method, args...) })
	if thrown, ok := errors.AsType[js.Error](err); ok && thrown.Get("name").String() == "QuotaExceededError" {
		return js.Null(), errors.New("the browser's storage is full")
	} else if ok {
		return js.Null(), errors.New("the browser does not let this page store anything")
	}
	return result, nil
}

func (s localStorage) Read(name string) ([]byte, error) {
	text, _ := s.call("getItem", name)
	if text.IsNull() {
		return nil, fs.ErrNotExist
	}
	return base64.StdEncoding.DecodeString(text.String())
}

func (s localStorage) Write(name string, data []byte) error {
	_, err := s.call("setItem", name, base64.StdEncoding.EncodeToString(data))
	return err
}

func (s localStorage) Remove(name string) error {
	_, _ = s.call("removeItem", name) // Where storage is refused, there is nothing to remove.
	return nil
}

func (s localStorage) List(folder string) (names []string, _ error) {
	for i := 0; ; i++ {
		key, _ := s.call("key", i)
		if key.IsNull() {
			slices.Sort(names)
			return names, nil
		}
		if path.Dir(key.String()) == folder {
			names = append(names, path.Base(key.String()))
		}
	}
}

func (localStorage) Where(name string) string { return path.Base(name) }

// downloads hands each file to the user, and keeps nothing.
type downloads struct{ storage.Memory }

func (*downloads) Write(name string, data []byte) error {
	return try(func() {
		link := document.Call("createElement", "a")
		link.Set("href", browser.Get("URL").Call("createObjectURL", browser.Get("Blob").New([]any{arrayOf(data)})))
		link.Set("download", path.Base(name))
		link.Call("click")
	})
}
