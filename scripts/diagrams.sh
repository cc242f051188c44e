#!/bin/sh
# Draws the pictures of docs/how-it-works.md and the README again.
#
#   scripts/diagrams.sh LEVELTOOL
set -eu

leveltool=$1
lesson=docs/images/lesson.toml

draw() {
	level=$1 picture=docs/images/$2
	shift 2
	"$leveltool" render "$level" -o "$picture" "$@"
}

draw $lesson how-plan.png --view plan --size 576x336
draw $lesson how-split.png --view split --column 292 --untextured
draw $lesson how-untextured.png --untextured
draw $lesson how-textured.png
for lens in plane angular fisheye; do
	draw $lesson "how-lens-$lens.png" --at 1.9,4,190 --size 256x160 --fov 110 --lens $lens
done
draw $lesson how-panorama.png --at 6,4.5,0 --size 776x160 --fov 360 --lens fisheye
draw $lesson how-light.png --view light --at 3.2,4.7,0 --size 700x408
draw levels/showcase.toml how-heights.png
draw levels/showcase.toml how-wire.png --view wire --size 800x500
draw internal/explain/bridge.toml how-section.png --view section --column 180
draw $lesson how-wander.gif --size 192x120 --seconds 4
draw levels/02-garden.toml wander.gif --at 18.5,27,270 --seed 2 --seconds 3
for pack in dungeon station ruin; do
	draw levels/showcase.toml "pack-$pack.png" --pack $pack --size 480x300
done
