package terminal

import (
	"slices"

	"github.com/mattn/go-runewidth"
)

const (
	shortestName = 14
	// shortestLast is how much of the last column must show. Redraw cuts off the rest.
	shortestLast = 20
)

// fit drops spare columns until the others fit a width with their names shortened, and gives the names what room is left.
func fit(table []filled, width int) []filled {
	least := func(at int) int {
		switch column := table[at]; {
		case column.names:
			return min(column.width, shortestName)
		case at == len(table)-1 && !column.right:
			return min(column.width, shortestLast)
		default:
			return column.width
		}
	}
	for {
		room, sparest := width+len(gap), 0
		for at, column := range table {
			if room -= least(at) + len(gap); column.spare > table[sparest].spare {
				sparest = at
			}
		}
		if room < 0 && table[sparest].spare > 0 {
			table = slices.Delete(table, sparest, sparest+1)
			continue
		}
		for at, column := range table {
			if column.names {
				more := max(0, min(room, column.width-least(at)))
				table[at].width, room = least(at)+more, room-more
			}
		}
		return table
	}
}

// shortened leaves out the middle of a name that is too wide, since files differ at either end.
func shortened(name string, width int) string {
	whole := runewidth.StringWidth(name)
	if whole <= width {
		return name
	}
	start := runewidth.Truncate(name, (width-1)/2, "") + "…"
	return start + runewidth.TruncateLeft(name, whole-(width-runewidth.StringWidth(start)), "")
}
