#!/bin/sh
# Builds the three programs into a folder, under the names that users know them by.
#
#   scripts/build.sh FOLDER [GO BUILD FLAG...]
set -eu

folder=$1
shift
exe=$(go env GOEXE)
go build "$@" -o "$folder/gridcast$exe" ./cmd/game
# A program called editor would shadow Debian's default text editor.
go build "$@" -o "$folder/gridcast-editor$exe" ./cmd/editor
CGO_ENABLED=0 go build "$@" -o "$folder/leveltool$exe" ./cmd/leveltool
