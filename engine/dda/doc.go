// Package dda casts rays through a grid. It knows nothing of pixels, and needs only the standard library.
//
// A ray can only meet a wall where it crosses a grid line, so there is no need to test any other point. The vertical
// lines (x) cut the ray into equal lengths, and so do the horizontal ones (y):
//
//	+-----------+-----------+-----------+########
//	|           |           |           |########    o  the ray's origin
//	|           |           |           x########    x  it crosses a vertical line
//	|           |           |     .     |########    y  it crosses a horizontal line
//	|           |           x           |########    #  a wall
//	+-----------+-----y-----+-----------+########
//	|           x           |           |
//	|     o     |           |           |
//	|           |           |           |
//	|           |           |           |
//	+-----------+-----------+-----------+
//
// The digital differential analyser, or DDA, keeps the distance to the next crossing of each sort and always takes the
// nearer one. That visits every cell on the ray, in order, for one comparison and one addition each. It is [Walk].
//
// [Grid.Cast] walks until it meets a wall or a [Segment]. A [Camera] gives one ray for each column of a picture, and a
// wall at depth d is drawn TileSize / d * [View.Distance] pixels tall.
//
// Lengths are in world units, [TileSize] to a cell. x runs east and y south. Angles are in degrees: 0 is east and 90 south.
package dda
