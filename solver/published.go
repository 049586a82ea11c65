package solver

import "math/big"

// published holds counts found by others: OEIS A000170 (total), A002562 (fundamental), and
// A032522 and A033148 (the solutions that a half and a quarter turn leave unchanged).
// The totals for 28 and 29 are claims of 2026 by the pnqueens project; ColorSplit
// reports the same 28. They only ever check answers.
var published = [...]struct {
	total, fundamental    string
	halfTurn, quarterTurn int64
}{
	1:  {"1", "1", 1, 1},
	2:  {"0", "0", 0, 0},
	3:  {"0", "0", 0, 0},
	4:  {"2", "1", 2, 2},
	5:  {"10", "2", 2, 2},
	6:  {"4", "1", 4, 0},
	7:  {"40", "6", 8, 0},
	8:  {"92", "12", 4, 0},
	9:  {"352", "46", 16, 0},
	10: {"724", "92", 12, 0},
	11: {"2680", "341", 48, 0},
	12: {"14200", "1787", 80, 8},
	13: {"73712", "9233", 136, 8},
	14: {"365596", "45752", 420, 0},
	15: {"2279184", "285053", 1240, 0},
	16: {"14772512", "1846955", 3000, 64},
	17: {"95815104", "11977939", 8152, 128},
	18: {"666090624", "83263591", 18104, 0},
	19: {"4968057848", "621012754", 44184, 0},
	20: {"39029188884", "4878666808", 144620, 480},
	21: {"314666222712", "39333324973", 375664, 704},
	22: {"2691008701644", "336376244042", 1250692, 0},
	23: {"24233937684440", "3029242658210", 3581240, 0},
	24: {"227514171973736", "28439272956934", 11675080, 3328},
	25: {"2207893435808352", "275986683743434", 34132592, 3264},
	26: {"22317699616364044", "2789712466510289", 115718268, 0},
	27: {"234907967154122528", "29363495934315694", 320403024, 0},
	28: {"2564269152506723832", "", 1250901440, 32896},
	29: {"28898919943828158328", "", 3600075088, 43776},
	30: {"", "", 14589438024, 0},
}

// Published returns the published answer to a goal, or nil if there is none.
func Published(p Problem, goal Goal) *big.Int {
	if !p.IsPlain() || p.Size() >= len(published) || goal == First {
		return nil
	}
	digits := published[p.Size()].total
	if goal == Fundamental {
		digits = published[p.Size()].fundamental
	}
	count, _ := new(big.Int).SetString(digits, 10)
	return count
}

// PublishedSymmetric returns what the units of a problem's Fundamental plan must add up to,
// by published counts, or nil if there are none. With [FundamentalCount] it checks a total modulo 8.
func PublishedSymmetric(p Problem) *big.Int {
	if !p.IsPlain() || p.Size() == 0 || p.Size() >= len(published) {
		return nil
	}
	counts := published[p.Size()]
	sum := counts.halfTurn + 2*counts.quarterTurn
	if p.Size() == 1 {
		sum += 4 // The lone queen survives the reflections too.
	}
	return big.NewInt(sum)
}
