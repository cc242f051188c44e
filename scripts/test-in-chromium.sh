#!/bin/sh
# Runs "go test" as WebAssembly in Chromium, with the Go that builds the web player. The tests have no files.
#
#   scripts/test-in-chromium.sh ARGUMENT...
set -eu

scripts/setup.sh chromium
go build -o .tools/inchromium ./tools/inchromium
GOTOOLCHAIN=$(cat scripts/toolchain)
export GOTOOLCHAIN GOOS=js GOARCH=wasm
go test -exec "'$PWD/.tools/inchromium' '$(go env GOROOT)/lib/wasm/wasm_exec.js'" "$@"
