// Package explain shows how raycasting works, live, on the real engine and on any level.
//
// A [Lab] is the six demonstrations in a window. They are listed in topic.go and have a file each: rays.go, lenses.go,
// light.go, wander.go, projection.go and floors.go. An [Illustrator] draws the same views as pictures for documents.
// Two pieces also stand alone: a [Wanderer] is a camera that strolls by itself, and an [Orbit] is a level as a
// wireframe model.
package explain
