// Package render draws a world, as a camera sees it, into a frame.
//
// A frame is cut into strips of 16 columns, which threads share. A strip is drawn in three steps:
//
//  1. Its rays go through the grid front to back (beam.go, cross.go). Each column has a window of rows that are still
//     open. At every change of tile the floor, ceiling, step or wall there takes rows from it, until none is left.
//  2. Those spans are collected by surface (flat.go, upright.go), and each surface is drawn for all 16 columns at once
//     by a vector kernel. They never overlap, so every pixel is drawn once.
//  3. See-through sheets and sprites are blended over them, back to front (layer.go).
//
// All clipping, lighting and choice of mips is here. The kernels, in internal/kernel, only fill pixels.
package render
