// Package explain shows how raycasting works, live, on the real engine and on any level.
//
// Two of its pieces stand alone: a [Wanderer] is a camera that strolls by itself, and an [Orbit] is a level as a
// wireframe model.
package explain
