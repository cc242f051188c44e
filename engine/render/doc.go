// Package render draws a world, as a camera sees it, into a frame.
//
// A frame is cut into strips of 16 columns, which threads share. A strip is drawn in three steps:
//
//  1. Its rays go through the grid front to back (beam.go). Each column has a window of rows that are still open. Where
//     the cells change, the ceiling, the floor and the solid ahead each cut rows from it (cross.go, sheet.go). A bridge
//     leaves two windows, one over it and one under, and the same ray goes on with both until none is left.
//     Far away, it passes over the cells that are out of sight (skip.go).
//  2. Those spans are collected by surface (flat.go, wall.go), and each surface is drawn for all 16 columns at once
//     by a vector kernel. They never overlap, so no pixel is drawn twice, and what sprites hide is left out (hidden.go).
//  3. Decals, see-through sheets and sprites are blended over them, back to front (layer.go).
//
// All clipping (meeting.go, window.go), lighting (flatlight.go, walllight.go) and choice of mips is here.
// The kernels, in internal/kernel, only do arithmetic.
package render
