package solutionfile

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/queens/queens/internal/format/fen"
	"github.com/queens/queens/solver"
)

// squares are the pairs of numbers so far, by the name of their atom, or "" for none. Each is a row and then a column.
type squares struct {
	byName    map[string][]int32
	count     int
	onLine    int // of them on the present one
	firstLine int
	depth     int    // of the brackets around them
	prose     string // the line of the first, if that has words
}

var queenNames = []string{"queen", "queens", "q", ""}

func (r *reader) addPair(name string, pair []cell, line, depth int) {
	s := &r.squares
	if s.count == 0 {
		*s = squares{byName: map[string][]int32{}, firstLine: line, depth: depth}
		if r.scan.wordy || name != "" {
			s.prose = r.scan.whole
		}
	}
	name = strings.ToLower(name)
	s.byName[name], s.count, s.onLine, r.used = append(s.byName[name], pair[0].value, pair[1].value), s.count+1, s.onLine+1, true
}

// endLineOfSquares ends a solution with its line, unless each square has a line of its own.
func (r *reader) endLineOfSquares() {
	s := &r.squares
	if s.onLine != 1 || slices.ContainsFunc(queenNames, func(name string) bool { return len(s.byName[name]) == 2*r.n }) {
		r.endSquares()
	}
	s.onLine = 0
}

func (r *reader) endSquares() {
	s := r.squares
	if r.squares = (squares{}); s.count == 0 {
		return
	}
	name := s.queens(r.n)
	numbers := s.byName[name]
	switch {
	case len(numbers) == 2*r.n:
		if !slices.Contains(queenNames, name) {
			r.note("has no atoms named queen, so those named " + name + " were read as the queens")
		}
		shift := int32(0)
		if guessed := r.base == GuessBase && countsFromZero(numbers, r.n); guessed || r.base == 0 {
			shift, r.FromZero = 1, r.FromZero || guessed
		}
		var queens []solver.Square
		for pair := range slices.Chunk(numbers, 2) {
			queens = append(queens, solver.Square{Row: int(pair[0] + shift), Column: int(pair[1] + shift)})
		}
		r.addQueens(queens, s.firstLine)
	case s.count == 1 && s.prose != "" && (name == "" || !slices.Contains(queenNames, name)):
		r.skip(s.firstLine, s.prose)
	case s.count == 1 && name == "":
		r.rejectLength(s.firstLine, 2, "number")
	default:
		r.rejectLength(s.firstLine, len(numbers)/2, "square")
	}
}

// queens returns the name of the atoms that are most likely the queens.
func (s squares) queens(n int) string {
	names := slices.Sorted(maps.Keys(s.byName))
	for _, name := range queenNames {
		if s.byName[name] != nil {
			return name
		}
	}
	return names[max(0, slices.IndexFunc(names, func(name string) bool { return len(s.byName[name]) == 2*n }))]
}

func (r *reader) addQueens(queens []solver.Square, line int) {
	columns, counts := make([]int32, r.n), make([]int, r.n)
	for _, q := range queens {
		if q.Row < 1 || q.Row > r.n {
			continue // Some row then lacks its queen.
		}
		if counts[q.Row-1]++; counts[q.Row-1] > 1 {
			columns[q.Row-1] = 0
		} else if columns[q.Row-1] = int32(q.Column); q.Column < 1 {
			columns[q.Row-1] = int32(r.n + 1)
		}
	}
	r.add(columns, asSquares, line)
}

// chessSquareOf takes a letter for the column, and a rank that counts from the bottom.
func (r *reader) chessSquareOf(c cell) solver.Square {
	name := strings.ToLower(strings.TrimSuffix(c.text, "."))
	letters := strings.TrimRight(name, "0123456789")
	rank, _ := strconv.Atoi(name[len(letters):]) // The cell's kind vouches for it.
	return solver.Square{Row: r.n + 1 - rank, Column: int(letters[len(letters)-1]-'a') + 1}
}

// isLoneSquare reports whether a line is only a square of the board, maybe as an item of a list.
func (r *reader) isLoneSquare(c cell) bool {
	square := r.chessSquareOf(c)
	return r.n > 2 && square.Column <= r.n && 1 <= square.Row && square.Row <= r.n && strings.TrimLeft(r.scan.bare, "-*.) 0123456789") == c.text
}

func (r *reader) readChessSquares(found run) {
	queens := make([]solver.Square, len(found.cells))
	header := len(r.lines) == 0
	for i, c := range found.cells {
		queens[i] = r.chessSquareOf(c)
		header = header && queens[0].Row >= r.n && queens[i] == solver.Square{Row: queens[0].Row - i, Column: queens[0].Column}
	}
	switch {
	case header && (len(queens) > 1 || queens[0].Column > 1): // such as q1 q2 q3 q4
		if len(queens) == r.n {
			r.frame = headed
		}
	case len(queens) != r.n:
		r.rejectLength(found.line, len(queens), "square")
	default:
		r.note("names chess squares, whose rank 1 was read as the bottom row")
		r.addQueens(queens, found.line)
	}
}

func (r *reader) readFEN(placement string) {
	switch size, queens, err := fen.Parse(placement); {
	case err != nil:
		r.reject(r.line, "%v", err)
	case size != r.n:
		r.rejectLength(r.line, size, "rank")
	default:
		r.addQueens(queens, r.line)
	}
}
