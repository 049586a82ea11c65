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

// A picture is an SVG document whose unit is one square. It has a margin of one
// square, and a caption above.
type picture struct{ strings.Builder }

func newPicture(width, height, pixels int, caption string) *picture {
	p := &picture{}
	text := html.EscapeString(words.Safe(caption))
	p.add(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -2 %d %d" width="%d" height="%d" font-family="sans-serif">`,
		width+2, height+3, (width+2)*pixels, (height+3)*pixels)
	p.add(`<title>%s</title>`, text)
	p.add(`<rect x="-1" y="-2" width="%d" height="%d" fill="white"/>`, width+2, height+3)
	// Renderers round tiny fonts, so text is drawn large and scaled down.
	const letterWidth = 0.6
	p.add(`<text transform="translate(0 -.7) scale(%.4f)" font-size="20">%s</text>`, min(0.6, float64(width)/letterWidth/float64(len(caption)))/20, text)
	return p
}

func (p *picture) add(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

func (p *picture) finish() string { return p.String() + "</svg>\n" }

func drawSheet(problem solver.Problem, title string, boards []solver.Solution) string {
	n := problem.Size()
	across := max(1, int(math.Ceil(math.Sqrt(float64(len(boards))))))
	down := max(1, (len(boards)+across-1)/across)
	p := newPicture(across*(n+1)-1, down*(n+1)-1, 24, title+": "+words.Count(len(boards), "solution")+" shown")

	var dark, crosses strings.Builder
	for row := range n {
		for column := range n {
			if (row+column)%2 == 1 {
				fmt.Fprintf(&dark, "M%d %dh1v1h-1z", column, row)
			}
			if blocked(problem, solver.Square{Row: row + 1, Column: column + 1}) {
				fmt.Fprintf(&crosses, "M%d.3 %d.3l.4 .4m0-.4l-.4 .4", column, row)
			}
		}
	}
	p.add(`<defs><g id="board"><rect width="%d" height="%[1]d" fill="#f0d9b5"/><path d="%s" fill="#b58863"/>`, n, dark.String())
	p.add(`<path d="%s" stroke="#5c4630" stroke-width=".06" fill="none"/></g>`, crosses.String())
	p.add(`<path id="queen" d="M.24 .72L.1 .26l.24 .22L.5 .14l.16 .34L.9 .26L.76 .72zm0 .05h.52v.09h-.52z" fill="#1b1b1b"/></defs>`)
	for i, board := range boards {
		p.add(`<g transform="translate(%d %d)"><title>%v</title><use href="#board"/>`, i%across*(n+1), i/across*(n+1), board)
		for row, column := range board {
			p.add(`<use href="#queen" x="%d" y="%d"/>`, column-1, row)
		}
		p.add(`</g>`)
	}
	return p.finish()
}
