#!/bin/sh
# Runs tools/release on this machine, whatever system is being built for.
exec env -u GOOS -u GOARCH -u CC -u GOTOOLCHAIN -u CGO_ENABLED go run -trimpath ./tools/release "$@"
