package solutionfile

import (
	"fmt"
	"html"
	"math"
	"strings"

	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/solver"
)

// MaxSheet is the most boards on one sheet.
const MaxSheet = 1000

// QueenShape is the path of a queen, from the top left corner of a square of side 1.
const QueenShape = "m.24 .72l-.14-.46l.24 .22l.16-.34l.16 .34l.24-.22l-.14 .46zm0 .05h.52v.09h-.52z"

// A picture is SVG whose unit is one square. Its classes let a page give it other colours.
type picture struct{ strings.Builder }

// newPicture starts a document with a margin of one square, and a caption above.
func newPicture(width, height, pixels int, caption string) *picture {
	p := &picture{}
	text := html.EscapeString(words.Safe(caption))
	p.add(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -2 %d %d" width="%d" height="%d" font-family="sans-serif">`,
		width+2, height+3, (width+2)*pixels, (height+3)*pixels)
	p.add(`<title>%s</title>`, text)
	p.add(`<rect x="-1" y="-2" width="%d" height="%d" fill="white"/>`, width+2, height+3)
	// Renderers round tiny fonts, so text is drawn large and scaled down.
	const letterWidth = 0.6
	p.add(`<text transform="translate(0 -1.1) scale(%.4f)" font-size="20">%s</text>`, min(0.6, float64(width)/letterWidth/float64(len(caption)))/20, text)
	return p
}

// newFigure starts a picture of one board that is part of a page. The label must need no escaping.
func newFigure(n int, label string) *picture {
	p := &picture{}
	p.add(`<svg viewBox="-.8 -.7 %d.8 %[1]d.7" role="img" aria-label="%s">`, n, label)
	return p
}

func (p *picture) add(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

func (p *picture) finish() string { return p.String() + "</svg>\n" }

// addCoordinates numbers the columns above a board, and the rows at its left.
func (p *picture) addCoordinates(n int) {
	p.add(`<g class="coordinates" transform="scale(.02)" font-size="19" fill="#6b6257">`)
	for i := range n {
		p.add(`<text x="%d" y="-10" text-anchor="middle">%d</text><text x="-10" y="%d" text-anchor="end">%[2]d</text>`, 50*i+25, i+1, 50*i+32)
	}
	p.add(`</g>`)
}

// addSquares draws what all solutions of a problem share. A given queen stands on a disc.
func (p *picture) addSquares(problem solver.Problem) {
	var dark, crosses, discs strings.Builder
	for row, marks := range Marks(problem) {
		for column, mark := range marks {
			if (row+column)%2 == 1 {
				fmt.Fprintf(&dark, "M%d %dh1v1h-1z", column, row)
			}
			switch mark {
			case Blocked:
				fmt.Fprintf(&crosses, "M%d.3 %d.3l.4 .4m0-.4l-.4 .4", column, row)
			case Given:
				fmt.Fprintf(&discs, "M%d.5 %d.02a.48 .48 0 0 0 0 .96a.48 .48 0 0 0 0-.96", column, row)
			}
		}
	}
	p.add(`<rect class="light" width="%d" height="%[1]d" fill="#f0d9b5"/><path class="dark" d="%s" fill="#b58863"/>`, problem.Size(), dark.String())
	p.add(`<path d="%s" stroke="#5c4630" stroke-width=".06" fill="none"/><path d="%s" fill="#1f4fa8"/>`, crosses.String(), discs.String())
	p.addCoordinates(problem.Size())
}

func (p *picture) addQueens(marks [][]Mark, s solver.Solution) {
	var found, given strings.Builder
	for row, column := range s {
		if marks[row][column-1] == Given {
			fmt.Fprintf(&given, "M%d %d%s", column-1, row, QueenShape)
		} else {
			fmt.Fprintf(&found, "M%d %d%s", column-1, row, QueenShape)
		}
	}
	p.add(`<path class="found" d="%s" fill="#1b1b1b"/><path class="given" d="%s" fill="white"/>`, found.String(), given.String())
}

// Figure draws a solution as SVG for a page.
func Figure(problem solver.Problem, s solver.Solution) string {
	p := newFigure(problem.Size(), "Queens in the columns "+s.String())
	p.addSquares(problem)
	p.addQueens(Marks(problem), s)
	return p.finish()
}

func drawSheet(problem solver.Problem, title string, boards []solver.Solution) string {
	n, marks := problem.Size(), Marks(problem)
	across := max(1, int(math.Ceil(math.Sqrt(float64(len(boards))))))
	down, pitch := max(1, (len(boards)+across-1)/across), n+2
	p := newPicture(across*pitch-2, down*pitch-1, 24, title+": "+words.Count(len(boards), "solution")+" shown")
	p.add(`<defs><g id="board">`)
	p.addSquares(problem)
	p.add(`</g></defs>`)
	for i, board := range boards {
		p.add(`<g transform="translate(%d %d)"><title>%v</title><use href="#board"/>`, i%across*pitch, i/across*pitch, board)
		p.addQueens(marks, board)
		p.add(`<text transform="scale(.02)" x="%d" y="%d" font-size="23" text-anchor="middle">%v</text></g>`, 25*n, 50*n+32, board)
	}
	return p.finish()
}
