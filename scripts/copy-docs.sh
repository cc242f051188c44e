#!/bin/sh
# Copies the manual into a folder, with the licences of Gridcast and of all that is linked into its programs.
#
#   scripts/copy-docs.sh FOLDER
set -eu

folder=$1
licenses=$folder/licenses
mkdir -p "$licenses"
cp -R README.md LICENSE docs "$folder"

module_dir() { go list -m -f '{{.Dir}}' "$1"; }

cat "$(go env GOROOT)/LICENSE" >"$licenses/go.txt"
cat "$(module_dir golang.org/x/image)/font/gofont/ttfs/README" >"$licenses/go-fonts.txt"
# SDL's licence is the comment that opens each of its headers.
sed -n '/^\*\//q; 2,$p' "$(module_dir github.com/veandco/go-sdl2)/_libs/include/SDL2/SDL.h" >"$licenses/SDL.txt"

modules=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}' ./cmd/... | sort -u)
for module in $modules; do
	dir=$(module_dir "$module")
	license=$(find "$dir" -maxdepth 1 \( -iname 'LICEN[CS]E*' -o -name 'COPYING*' \) | sort | head -n 1)
	cat "${license:?$module has no licence file}" >"$licenses/$(echo "$module" | tr / _).txt"
done
