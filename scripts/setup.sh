#!/bin/sh
# Installs what a job needs and this machine lacks, with apt, dnf, pacman or Homebrew. It says what it installs, and
# asks before it uses sudo.
#
#   scripts/setup.sh JOB...
#
# A job is sdl, window-tests, chromium, emulator or ship-tests, or building for linux-amd64, windows-amd64 or linux-arm64.
set -eu

has() { command -v "$1" >/dev/null 2>&1; }
say() { echo "$*" >&2; }

manager=none
for candidate in apt-get dnf pacman brew; do
	if has $candidate; then
		manager=$candidate
		break
	fi
done

missing='' packages=''

# need WHAT APT DNF PACMAN BREW notes that something is missing, and which packages hold it.
need() {
	case ", $missing," in *", $1,"*) return 0 ;; esac
	missing="${missing:+$missing, }$1"
	case $manager in
	apt-get) packages="$packages $2" ;;
	dnf) packages="$packages $3" ;;
	pacman) packages="$packages $4" ;;
	brew) packages="$packages $5" ;;
	esac
}

find_missing() {
	case $1 in
	sdl)
		has "${CC:-cc}" || has gcc || need "a C compiler" "gcc libc6-dev" gcc gcc gcc
		has pkg-config || need pkg-config pkg-config pkgconf-pkg-config pkgconf pkgconf
		pkg-config --exists sdl2 2>/dev/null || need "SDL2's headers" libsdl2-dev SDL2-devel sdl2 sdl2
		pkg-config --exists SDL2_mixer 2>/dev/null || need SDL2_mixer libsdl2-mixer-dev SDL2_mixer-devel sdl2_mixer sdl2_mixer
		;;
	window-tests)
		[ "$(uname)" = Linux ] || return 0 # elsewhere the window tests skip themselves
		has Xvfb || need Xvfb xvfb xorg-x11-server-Xvfb xorg-server-xvfb xorg-server
		has xdotool || need xdotool xdotool xdotool xdotool xdotool
		has setxkbmap || need setxkbmap x11-xkb-utils setxkbmap xorg-setxkbmap setxkbmap
		has xrdb || need xrdb x11-xserver-utils xrdb xorg-xrdb xrdb
		;;
	linux-amd64)
		find_missing sdl
		pkg-config --exists alsa x11 xext xcursor xinerama xi xrandr xscrnsaver xxf86vm 2>/dev/null ||
			need "the X11 and ALSA libraries that SDL links against" \
				"libasound2-dev libx11-dev libxext-dev libxcursor-dev libxinerama-dev libxi-dev libxrandr-dev libxss-dev libxxf86vm-dev" \
				"alsa-lib-devel libX11-devel libXext-devel libXcursor-devel libXinerama-devel libXi-devel libXrandr-devel libXScrnSaver-devel libXxf86vm-devel" \
				"alsa-lib xorgproto libx11 libxext libxcursor libxinerama libxi libxrandr libxss libxxf86vm" \
				"alsa-lib libx11 libxext libxcursor libxinerama libxi libxrandr libxscrnsaver libxxf86vm"
		# SDL_mixer's bindings ask for the library of C++, though they use none of it.
		has g++ || need "a C++ compiler" g++ gcc-c++ gcc gcc
		;;
	windows-amd64)
		has x86_64-w64-mingw32-g++ || need "compilers for Windows" g++-mingw-w64-x86-64-win32 mingw64-gcc-c++ mingw-w64-gcc mingw-w64
		;;
	linux-arm64)
		has aarch64-linux-gnu-gcc || need "a compiler for arm64" "gcc-aarch64-linux-gnu libc6-dev-arm64-cross" \
			gcc-aarch64-linux-gnu aarch64-linux-gnu-gcc aarch64-elf-gcc
		;;
	chromium)
		has chromium || need Chromium chromium chromium chromium chromium
		;;
	ship-tests)
		find_missing window-tests
		find_missing chromium
		find_missing emulator
		has wine || need Wine "wine wine64" wine wine wine-stable
		has openbox || need "a window manager" openbox openbox openbox openbox
		;;
	emulator)
		has qemu-aarch64 || need "the arm64 emulator" qemu-user qemu-user qemu-user qemu
		;;
	*)
		say "setup: unknown job $1"
		exit 2
		;;
	esac
}

install_missing() {
	case $manager in
	apt-get) command="apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends$packages" ;;
	dnf) command="dnf install -y$packages" ;;
	pacman) command="pacman -S --needed --noconfirm$packages" ;;
	brew) command="brew install$packages" ;;
	none)
		say "Gridcast needs $missing. No apt, dnf, pacman or Homebrew was found: install that yourself and try again."
		exit 1
		;;
	esac
	say "Gridcast needs $missing. This installs it:"
	say "    $command"
	if [ $manager = brew ] || [ "$(id -u)" = 0 ]; then
		sh -c "$command"
		return
	fi
	answer=n
	if has sudo; then
		printf 'Run that with sudo? [y/N] ' >&2
		read -r answer || say
	fi
	case $answer in
	[yY] | [yY]es) sudo sh -c "$command" ;;
	*)
		say "Nothing was installed. Run that command as root, and try again."
		exit 1
		;;
	esac
}

if ! has go; then
	say "Gridcast needs Go 1.26 or later: https://go.dev/dl/"
	exit 1
fi
for job; do
	find_missing "$job"
done
[ -z "$missing" ] || install_missing

case " $* " in
*" sdl "*)
	if [ "$(go list -f '{{.Stale}}' github.com/veandco/go-sdl2/sdl)" = true ]; then
		say "Compiling the Go bindings of SDL2. This takes up to a minute, the first time only."
	fi
	;;
esac
case " $* " in
*" linux-arm64 "*) scripts/arm64-libraries.sh ;;
esac
