// Gen writes the kernels' assembly, with avo. Each kernel is described once, for a machine of any vector width, and
// comes out as both AVX2 and AVX-512. It is a module of its own so that the engine does not depend on avo.
//
// As in Go's assembly, an instruction's operands run from the last source to the destination.
package main

import (
	"errors"
	"log"
	"os"
	"regexp"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: gen OUT.s")
	}
	text, err := generate()
	if err == nil {
		err = os.WriteFile(os.Args[1], text, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func generate() ([]byte, error) {
	ctx := build.NewContext()
	ctx.ConstraintExpr("!purego")
	tables := newTables(ctx)
	for _, m := range []*machine{{Context: ctx, tables: tables, name: "AVX2", lanes: 8}, {Context: ctx, tables: tables, name: "AVX512", lanes: 16}} {
		m.wall("wall", m.opaque)
		m.wall("blend", m.blended)
		m.fill()
		m.flat()
		m.light()
	}
	file, err := ctx.Result()
	if err != nil {
		return nil, err
	}
	file.Includes = append(file.Includes, "go_asm.h")
	if err := pass.Compile.Execute(file); err != nil {
		return nil, err
	}
	text, err := printer.NewGoAsm(printer.Config{Name: "go generate"}).Print(file)
	// avo would hand an AVX2 kernel that runs out of registers the ones that only AVX-512 has.
	if regexp.MustCompile(`(?s)\b[XY](1[6-9]|[23]\d)\b.*TEXT ·wallAVX512`).Match(text) {
		return nil, errors.New("an AVX2 kernel needs more than 16 registers")
	}
	return text, err
}
