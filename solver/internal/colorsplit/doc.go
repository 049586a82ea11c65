// Package colorsplit evaluates tiles of the colour split with bit-sliced lists
// of placements. docs/counting.md explains the method and its steps. This page
// defines the words that the code uses, and shows how the data lie in memory.
//
// For each colour, the work is to count the compatible pairs of a placement on
// the odd rows and a placement on the even rows. A pair is compatible if the two
// share no diagonal. The files by_*.go have the methods: by pairs and by prefixes count both
// colours of every term, by rings counts each colour once for all its translates,
// and by quarters counts one colour and leaves the other to package quarters. The last
// two count a colour with the kernel of this package, or in package prefixes.
//
// # Glossary
//
//   - A placement is a way to put queens that do not attack each other on some
//     rows of one class. Its diagonals are the bits of one 64-bit mask.
//   - A group is the placements of a list that use the same set of columns.
//   - A lane is a placement on the odd rows. It has one bit position in each
//     vector that describes it, so one instruction works on many lanes.
//   - A vector is 256 bits, one for each of 256 placements. Placements are
//     bit-sliced when there is a vector for each diagonal, that says which use it.
//   - A block is the lanes that one probe tests: 256, or 512 with AVX-512. They
//     are chosen to have diagonals in common.
//   - A family is some neighbouring blocks, usually of at most 32,768 lanes. If it
//     is large enough, the stream is narrowed once for all of them, to the
//     placements that avoid the diagonals that all its lanes use.
//   - The stream is the placements on the even rows of one b, in group order.
//   - A band is a part of the stream that is bit-sliced, and probed against one
//     block at a time. It has at most 32,768 placements, and for the dense probe
//     at most 128 groups. A group may be split between bands.
//   - A stretch is some neighbouring bands, with at most 262,144 placements. It
//     stays in cache while every family works through it.
//   - A survivor is a placement of a band that avoids a block's common diagonals.
//   - A hit is a survivor and a vector of lanes. The sparse probe records the lanes
//     that allow the survivor, and the dense probe those whose count carried.
//   - A run is the dense probe's result for one group of a band: for each lane of
//     the block, the number of compatible survivors, modulo 16.
//   - A cell is a 16-bit count of compatible pairs in a colour's table. Its row
//     stands for an a and a group of lanes, and its column for a group of the stream.
//   - A tally is a byte that collects runs for one cell, and is then moved into it.
//   - A strip is 64 neighbouring columns of the table, for all its rows.
//
// Counting by rings adds these:
//
//   - A pivot is the line that a reflection holds in place. A colour owns it if it
//     has a queen there.
//   - A share is a rectangle of the pairs of row sets, or of column sets, that a
//     colour counts. The other pairs are translates, which a counted pair stands in for.
//   - A slab is a colour's cells for one counted pair of row sets, and a stack is all its slabs.
//
// # Memory layout
//
// The cover (cover.go) keeps the lanes in block order. V is the kernel's blockVectors.
//
//	           |<--------- family ---------->|<---- family ----->|
//	diagonals  | block 0 | block 1 | block 2 | block 3 | block 4 |  a mask for each lane
//	rows       |         |         |         |         |         |  its row in the table
//
//	sliced, for one block:
//	           | diagonal 0 | diagonal 1 | ... | diagonal 63 |     V vectors each
//	             bit i is set if lane i uses the diagonal
//
// The stream (stream.go) is three parallel arrays, of which each band is a part.
//
//	           |<------ stretch ------>|<------ stretch ------>|
//	           |  band 0   |  band 1   |  band 2   |  band 3   |
//	diagonals  | group 0 | group 1 |  group 2  | ...           |  a mask for each placement
//	squares    |         |         |           |               |  16 bits for each pair of rows
//	groupOf    | 0 0 0 0 | 1 1 1 1 | 2 2 2 2 2 |               |
//
//	sliced, for one band:
//	           | diagonal 0 | diagonal 1 | ... | diagonal 63 |     stride vectors each
//	             bit i is set if placement i uses the diagonal
//
// The prober (probe.go) has a run for each group of the band.
//
//	runs       | group 0 | group 1 | ... |                         4·V vectors each
//
//	one run:   | lanes 0 4 8 ... | 1 5 9 ... | 2 6 10 ... | 3 7 11 ... |
//	             four bits for each lane
//
// The table (table.go) lies strip after strip, and its tallies lie as its cells
// do. So flushing the runs of 64 groups adds to 64 neighbouring bytes for each lane.
//
//	           |<--- strip 0: columns 0..63 --->|<-- strip 1: columns 64..127 -->|
//	cells      | row 0 | row 1 | ... | last row | row 0 | row 1 | ... | last row |
//	             64 cells each
//
// layout.go has the sizes and types that the assembly depends on, and kernel.go
// says what each loop does and how far it may reach past its data.
package colorsplit
