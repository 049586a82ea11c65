package solver

import "math/big"

// published holds counts found by others: OEIS A000170 (total) and A002562
// (fundamental). The totals for 28 and 29 are claims of 2026 by the pnqueens
// project; ColorSplit reports the same 28. They only ever check answers.
var published = [...]struct{ total, fundamental string }{
	1:  {"1", "1"},
	2:  {"0", "0"},
	3:  {"0", "0"},
	4:  {"2", "1"},
	5:  {"10", "2"},
	6:  {"4", "1"},
	7:  {"40", "6"},
	8:  {"92", "12"},
	9:  {"352", "46"},
	10: {"724", "92"},
	11: {"2680", "341"},
	12: {"14200", "1787"},
	13: {"73712", "9233"},
	14: {"365596", "45752"},
	15: {"2279184", "285053"},
	16: {"14772512", "1846955"},
	17: {"95815104", "11977939"},
	18: {"666090624", "83263591"},
	19: {"4968057848", "621012754"},
	20: {"39029188884", "4878666808"},
	21: {"314666222712", "39333324973"},
	22: {"2691008701644", "336376244042"},
	23: {"24233937684440", "3029242658210"},
	24: {"227514171973736", "28439272956934"},
	25: {"2207893435808352", "275986683743434"},
	26: {"22317699616364044", "2789712466510289"},
	27: {"234907967154122528", "29363495934315694"},
	28: {"2564269152506723832", ""},
	29: {"28898919943828158328", ""},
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
