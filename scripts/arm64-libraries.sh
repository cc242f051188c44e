#!/bin/sh
# Unpacks Debian's SDL for arm64, with all that it needs, into .tools/arm64. The arm64 archive is linked against it, and
# tested on it. Apt is given lists of its own there, so this needs no root and changes nothing else on the machine.
set -eu

root=$PWD/.tools/arm64
[ ! -d "$root/pkgconfig" ] || exit 0
echo "Fetching SDL for arm64 into .tools/arm64." >&2
rm -rf "$root"
mkdir -p "$root/apt/lists/partial" "$root/apt/archives/partial"
cd "$root/apt/archives"
: >../status

apt() {
	apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)" -o Dir::Cache="$root/apt" \
		-o Dir::State="$root/apt" -o Dir::State::status="$root/apt/status" "$@"
}
apt update
apt install --download-only --no-install-recommends libsdl2-2.0-0 libsdl2-mixer-2.0-0
apt download libsdl2-dev libsdl2-mixer-dev
for package in *.deb; do
	dpkg-deb --extract "$package" "$root"
done
cd "$root"
rm -r apt

# Debian's own files for pkg-config would ask for the headers of everything that SDL uses.
mkdir pkgconfig
for name in sdl2:SDL2 SDL2_mixer:SDL2_mixer; do
	cat >"pkgconfig/${name%:*}.pc" <<-END
		usr=\${pcfiledir}/../usr
		Name: ${name#*:}
		Description: for arm64
		Version: 2
		Cflags: -I\${usr}/include/SDL2 -I\${usr}/include/aarch64-linux-gnu -I\${usr}/include
		Libs: -l${name#*:} -Wl,--allow-shlib-undefined
	END
done
