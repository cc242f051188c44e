package file

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read returns a file's bytes, and refuses a file of more than limit bytes without reading it.
func Read(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return readAll(file, path, limit)
}

// readAll reads a file and closes it.
func readAll(file fs.File, path string, limit int) ([]byte, error) {
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	tooLarge := &fs.PathError{Op: "read", Path: path, Err: TooLarge(limit)}
	if info.Size() > int64(limit) {
		return nil, tooLarge
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if size, err := data.ReadFrom(io.LimitReader(file, int64(limit)+1)); err != nil {
		return nil, err
	} else if size > int64(limit) { // a pipe has no size to ask for
		return nil, tooLarge
	}
	return data.Bytes(), nil
}

// ReadText is [Read] for text that is never saved again. It returns UTF-8, with every kind of line ending as "\n".
func ReadText(path string, limit int) (string, error) {
	data, err := Read(path, limit)
	if err != nil {
		return "", err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return string(data), err
}

// TooLarge returns the error for a file of more than limit bytes.
func TooLarge(limit int) error {
	return fmt.Errorf("the file is larger than the limit of %d MB", limit>>20)
}
