package quarters

// A screen keeps a join from finding pairs that a block has no value for, as far
// as one nibble of their sum shows it. The sets of an axis often end in the middle
// of a block, and looking up their zeros would cost as much as any other pair.
type screen struct {
	nibble int
	// barred has the disjoint values of the nibble whose sum no member of the block has.
	barred []nibblePair
}

// screensOf returns the screens of a block that bar anything.
func screensOf(b *block, c *code) (screens []screen) {
	for axis, members := range [...][]member{b.columns.members, b.rows.members} {
		s := screen{nibble: c.screened[axis]}
		if 4*s.nibble+4 > [...]int{c.columnBits, c.indexBits}[axis] {
			continue // the axis is too short to fill a nibble
		}
		var occurs [16]bool
		for _, m := range members {
			occurs[m.index>>(4*s.nibble)&15] = true
		}
		for stream := range uint8(16) {
			for lane := range uint8(16) {
				if stream&lane == 0 && !occurs[stream|lane] {
					s.barred = append(s.barred, nibblePair{stream, lane})
				}
			}
		}
		if len(s.barred) > 0 {
			screens = append(screens, s)
		}
	}
	return screens
}
