package prover

import (
	"fmt"
	"slices"
	"strings"

	"github.com/misere-cgt/misere/internal/cgt/check"
	"github.com/misere-cgt/misere/internal/cgt/form"
)

// Past these sizes a description gives no detail.
const (
	mostPiecesTold = 8
	mostGamesTold  = 8
)

// Describe puts an invariant into sentences. name spells a game.
func Describe(w *form.Work, inv *check.Invariant, name func(form.ID) string) []string {
	if len(inv.Pieces) == 0 {
		return []string{"The only end is 0, so play settles it."}
	}
	lines := []string{describeCounting(inv, name), fmt.Sprintf(
		"Left can keep the play within %d classes of positions, and has lost in none. The checker confirmed each from the rules of play.",
		len(inv.Safe))}

	left := map[form.ID][][]int{} // what she leaves for Right
	var games []form.ID
	for _, class := range inv.Safe {
		if class.Mover == form.Right {
			if left[class.Game] == nil {
				games = append(games, class.Game)
			}
			left[class.Game] = append(left[class.Game], class.Values)
		}
	}
	if len(inv.Pieces) > mostPiecesTold || len(games) > mostGamesTold {
		return lines
	}
	w.Sort(games)
	for _, g := range games {
		if facts := commonFacts(inv, left[g], name); len(facts) > 0 {
			lines = append(lines, fmt.Sprintf("Whenever she leaves %s beside the pieces, %s.", name(g), join(facts)))
		}
	}
	return lines
}

func describeCounting(inv *check.Invariant, name func(form.ID) string) string {
	text := fmt.Sprintf("Play in a sum of the ends leaves copies of %d pieces.", len(inv.Pieces))
	if len(inv.Pieces) > mostPiecesTold {
		return text
	}
	var counts []check.Count
	pieces := map[check.Count][]string{}
	for i, c := range inv.Counts {
		if pieces[c] == nil {
			counts = append(counts, c)
		}
		pieces[c] = append(pieces[c], name(inv.Pieces[i]))
	}
	text = "Play in a sum of the ends leaves copies of their subpositions, the pieces: write #X for the number of copies of X."
	for _, c := range counts {
		if c.Threshold == 0 {
			text += " Ignore the copies of " + join(pieces[c]) + "."
		} else {
			text += fmt.Sprintf(" Count %s exactly below %d%s.", join(pieces[c]), c.Threshold, beyond(c.Period))
		}
	}
	for _, sum := range inv.Sums {
		text += fmt.Sprintf(" Keep %s exactly between %d and %d%s.", linear(inv, sum.Weights, name), sum.Low, sum.High, beyond(sum.Period))
	}
	return text
}

func beyond(period int) string {
	if period == 1 {
		return ""
	}
	return fmt.Sprintf(", and modulo %d beyond", period)
}

// commonFacts lists simple things that are true of all the classes.
func commonFacts(inv *check.Invariant, classes [][]int, name func(form.ID) string) []string {
	var facts, absent []string
	var varying []int
	for i, c := range inv.Counts {
		least, most := classes[0][i], classes[0][i]
		for _, values := range classes {
			least, most = min(least, values[i]), max(most, values[i])
		}
		piece := "#" + name(inv.Pieces[i])
		switch {
		case c.Threshold == 0:
			continue
		case most == 0:
			absent = append(absent, piece)
			continue
		case most < c.Threshold && least == most:
			facts = append(facts, fmt.Sprintf("%s = %d", piece, most))
			continue
		case most < c.Threshold:
			facts = append(facts, fmt.Sprintf("%s ≤ %d", piece, most))
		}
		if least > 0 {
			facts = append(facts, fmt.Sprintf("%s ≥ %d", piece, least))
		}
		varying = append(varying, i)
	}
	if len(absent) > 0 {
		facts = append([]string{strings.Join(absent, " = ") + " = 0"}, facts...)
	}
	if fact, ok := congruence(inv, classes, varying, name); ok {
		facts = append(facts, fact)
	}
	return facts
}

// congruence looks for a short weighted sum of the varying counts that has one residue in all the classes.
func congruence(inv *check.Invariant, classes [][]int, varying []int, name func(form.ID) string) (string, bool) {
	if len(varying) == 0 {
		return "", false
	}
	period := 0
	for _, i := range varying {
		period = gcd(period, inv.Counts[i].Period)
	}
	for n := 1; n <= min(len(varying)*(period-1), mostPiecesTold); n++ {
		for choice := range Choices(len(varying), n) {
			weights := make([]int, len(inv.Pieces))
			for _, k := range choice {
				weights[varying[k]]++
			}
			residue := func(values []int) (sum int) {
				for i, weight := range weights {
					sum += weight * values[i]
				}
				return sum % period
			}
			first := residue(classes[0])
			if slices.Max(weights) >= period || slices.ContainsFunc(classes, func(values []int) bool { return residue(values) != first }) {
				continue
			}
			if period == 2 {
				return linear(inv, weights, name) + [...]string{" is even", " is odd"}[first], true
			}
			return fmt.Sprintf("%s ≡ %d modulo %d", linear(inv, weights, name), first, period), true
		}
	}
	return "", false
}

// linear spells a weighted sum of counts.
func linear(inv *check.Invariant, weights []int, name func(form.ID) string) string {
	text := ""
	for i, weight := range weights {
		if weight == 0 {
			continue
		}
		sign, factor := " + ", ""
		if weight < 0 {
			sign, weight = " - ", -weight
		}
		if weight > 1 {
			factor = fmt.Sprint(weight, "·")
		}
		text += sign + factor + "#" + name(inv.Pieces[i])
	}
	return strings.TrimSpace(strings.TrimPrefix(text, " + "))
}

// DescribeLead puts into sentences why an end is weakening. name spells a game.
func DescribeLead(w *form.Work, lead *check.Lead, name func(form.ID) string) []string {
	pieces := slices.DeleteFunc(w.Subpositions(lead.End), func(g form.ID) bool { return g == form.Zero })
	scoring := fmt.Sprintf("Its %d non-zero subpositions have scores, and its own is %d.", len(pieces), lead.Scores[lead.End])
	if len(pieces) <= mostPiecesTold {
		var scores []string
		for _, g := range pieces {
			scores = append(scores, fmt.Sprintf("%d for %s", lead.Scores[g], name(g)))
		}
		scoring = "Score " + join(scores) + ", and add up the scores in a sum."
	}
	return []string{
		scoring,
		"Wherever Right can move he can raise the score. A move of Left's lowers it by at most 1, or else he can undo the loss at once.",
		"So beside enough copies of " + name(lead.End) + " he keeps the score high, and Left never runs out of moves. The checker confirmed the scores.",
	}
}

func join(words []string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
