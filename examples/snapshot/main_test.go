package main

import (
	"image/png"
	"os"
	"testing"
)

func TestSnapshot(t *testing.T) {
	t.Chdir(t.TempDir())
	const room = "map = '''\n..r\n'''\n[tiles]\nr = { wall = '#ff0000' }\n"
	if err := os.WriteFile("room.toml", []byte(room), 0o644); err != nil {
		t.Fatal(err)
	}
	defer func(args []string) { os.Args = args }(os.Args)
	os.Args = []string{"snapshot", "room.toml"}
	main()

	file, err := os.Open("snapshot.png")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	if r, g, _, _ := picture.At(640, 400).RGBA(); r < 0xf000 || g != 0 {
		t.Errorf("the wall ahead is %v", picture.At(640, 400))
	}
}
