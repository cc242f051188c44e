#!/bin/sh
# Builds an archive in dist/ for each system named: the programs with SDL linked in, the levels and packs, and the manual.
#
#   scripts/dist.sh linux windows
set -eu

if [ "$(go env GOHOSTOS)/$(go env GOHOSTARCH)" != linux/amd64 ]; then
	echo "The archives are built on x86-64 Linux. Here, use make install." >&2
	exit 1
fi

toolchain=$(cat scripts/toolchain) installed=$(go env GOTOOLCHAIN)
for system; do
	name=gridcast-$system-amd64
	folder=dist/$name
	rm -rf "$folder" "$folder.tar.gz" "$folder.zip"
	mkdir -p "$folder/levels" "$folder/textures"

	echo "Building for $system. The first time, SDL's bindings take a minute or two."
	export GOOS="$system" GOARCH=amd64 CGO_ENABLED=1 CC=gcc GOTOOLCHAIN="$toolchain"
	# Windows keeps the installed Go, since what the newer one builds cannot be tested under Wine 8.
	[ "$system" != windows ] || CC=x86_64-w64-mingw32-gcc GOTOOLCHAIN=$installed
	scripts/build.sh "$folder" static

	scripts/copy-docs.sh "$folder"
	cp -R levels/* "$folder/levels"
	rm "$folder"/levels/*.go
	for manifest in textures/*/pack.toml; do
		cp -R "$(dirname "$manifest")" "$folder/textures"
	done

	if [ "$system" = windows ]; then
		archive=$name.zip
		(cd dist && zip -qr "$archive" "$name")
	else
		archive=$name.tar.gz
		(cd dist && tar --owner=0 --group=0 -czf "$archive" "$name")
	fi
	rm -r "$folder"
	echo "Wrote dist/$archive"
done
