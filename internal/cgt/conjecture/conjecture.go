// Package conjecture looks for counterexamples among the members of a universe.
package conjecture

import (
	"math/rand/v2"
	"slices"

	"github.com/misere-cgt/misere/internal/cgt/census"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// Claim says whether a conjecture holds of some games. The search holds no raw ID while it
// runs, so it may collect the store. It must not keep the list.
type Claim func(games []*form.Game) (universe.Verdict, error)

// Search is a plan of attack.
type Search struct {
	Universe *universe.Universe
	Claim    Claim
	Arity    int // at least 1
	Birthday int // the latest of any game tried
	Tries    int // random cases, after the exhaustive ones
	Seed     uint64
}

// maxExhaustive is the most cases that an exhaustive stage may have.
const maxExhaustive = 100_000

// Result is what a search covered, up to the counterexample if it found one.
type Result struct {
	// Counterexample has a game for each argument, or is nil.
	Counterexample []*form.Game
	// Forms counts the cases made of all the members born by Day.
	Day, Forms int
	// Values counts the cases made of one member for each value born by day 3.
	Values int
	// Random counts the random cases.
	Random int
	// Undecided counts the cases, among all those, that the claim could not decide.
	Undecided      int
	FirstUndecided []*form.Game
}

type searcher struct {
	Search
	Result
	w *form.Work
}

// Run tries small members exhaustively and then random ones, and shrinks what it finds.
func (s Search) Run(w *form.Work) (*Result, error) {
	r := &searcher{Search: s, w: w}
	return &r.Result, form.Catch(func() error {
		if !r.forms() && (r.values() || r.random()) {
			r.shrink()
		}
		return nil
	})
}

func must[T any](v T, err error) T {
	if err != nil {
		form.Fail(err)
	}
	return v
}

// refutes tries one case and counts it.
func (s *searcher) refutes(games []*form.Game, count *int) bool {
	s.w.Tick()
	*count++
	switch must(s.Claim(games)) {
	case universe.No:
		s.Counterexample = slices.Clone(games)
		return true
	case universe.Undecided:
		if s.Undecided++; s.Undecided == 1 {
			s.FirstUndecided = slices.Clone(games)
		}
	}
	return false
}

// affordable reports whether all the cases made of n games can be tried.
func (s *searcher) affordable(n int) bool {
	cases := 1
	for i := 0; i < s.Arity && cases <= maxExhaustive; i++ {
		cases *= n
	}
	return cases <= maxExhaustive
}

// members lists those born by a day up to 2, smallest first.
func (s *searcher) members(day int) []*form.Game {
	return s.w.KeepAll(slices.DeleteFunc(slices.Clone(s.w.DayTwo()), func(g form.ID) bool {
		return s.w.Birthday(g) > day || !s.Universe.Contains(s.w, g)
	}))
}

func (s *searcher) forms() bool {
	s.Day = min(s.Birthday, 2)
	for !s.affordable(len(s.members(s.Day))) {
		s.Day--
	}
	return s.exhaust(s.members(s.Day), &s.Forms)
}

// values covers day 3 where it is small, which is in D alone.
func (s *searcher) values() bool {
	if s.Universe != universe.D || s.Birthday < 3 {
		return false
	}
	members := must(census.BornBy(s.w, s.Universe, 3))
	if !s.affordable(len(members)) {
		return false
	}
	for i, g := range members {
		members[i], _, _ = s.Universe.Expand(s.w, g) // it is the value of a member, and D is exact
	}
	return s.exhaust(s.w.KeepAll(members), &s.Values)
}

// exhaust tries every case, and all those made of earlier games before any with a later one.
func (s *searcher) exhaust(list []*form.Game, count *int) bool {
	games := make([]*form.Game, s.Arity)
	var fill func(place, newest int, used bool) bool
	fill = func(place, newest int, used bool) bool {
		if place == len(games) {
			return s.refutes(games, count)
		}
		first := 0
		if place == len(games)-1 && !used {
			first = newest
		}
		for i := first; i <= newest; i++ {
			if games[place] = list[i]; fill(place+1, newest, used || i == newest) {
				return true
			}
		}
		return false
	}
	for newest := range list {
		if fill(0, newest, false) {
			return true
		}
	}
	return false
}

// random draws cases in which at least one game is later than the exhausted day.
func (s *searcher) random() bool {
	if s.Day == s.Birthday {
		return false
	}
	random := rand.New(rand.NewPCG(s.Seed, 0))
	games := make([]*form.Game, s.Arity)
	for range s.Tries {
		late := random.IntN(len(games))
		for i := range games {
			earliest := 1
			if i == late {
				earliest = s.Day + 1
			}
			games[i] = s.w.Keep(must(census.Random(s.w, s.Universe, earliest+random.IntN(s.Birthday-earliest+1), random)))
		}
		if s.refutes(games, &s.Random) {
			return true
		}
	}
	return false
}
