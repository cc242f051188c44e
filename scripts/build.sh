#!/bin/sh
# Builds the three programs into a folder, under the names that users know them by.
#
#   scripts/build.sh FOLDER [static]    where static links SDL in, and leaves debugging data out
set -eu

folder=$1 tags=${2:-}
exe=$(go env GOEXE)
linking=${tags:+-s -w}
# Explorer opens a console for any program that does not say that it has a window.
windowed="$linking${exe:+ -H windowsgui}"

go build -trimpath -tags "$tags" -ldflags "$windowed" -o "$folder/gridcast$exe" ./cmd/game
# A program called editor would shadow Debian's default text editor.
go build -trimpath -tags "$tags" -ldflags "$windowed" -o "$folder/gridcast-editor$exe" ./cmd/editor
CGO_ENABLED=0 go build -trimpath -ldflags "$linking" -o "$folder/leveltool$exe" ./cmd/leveltool

if [ -n "$exe" ]; then
	scripts/release.sh dress "$folder/gridcast$exe" Gridcast
	scripts/release.sh dress "$folder/gridcast-editor$exe" "Gridcast Editor"
	scripts/release.sh dress "$folder/leveltool$exe" leveltool
fi
