#!/bin/sh
# Runs tools/release on this machine, whatever system is being built for.
exec env -u GOOS -u GOARCH -u CC -u GOTOOLCHAIN CGO_ENABLED=0 go run -trimpath ./tools/release "$@"
