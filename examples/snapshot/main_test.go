package main

import (
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

func TestSnapshot(t *testing.T) {
	path := filepath.Join(t.TempDir(), "view.png")
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	t.Chdir("../..")
	stdout := os.Stdout
	os.Stdout = file
	main()
	os.Stdout = stdout

	if _, err := file.Seek(0, 0); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	if r, _, b, _ := picture.At(640, 660).RGBA(); b < 2*r {
		t.Errorf("the pool ahead is %v", picture.At(640, 660))
	}
}
