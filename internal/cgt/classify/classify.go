// Package classify decides whether a universe is reduced or weak, after sections 4 and 5 of
// Davies and Yadav. Its results hold raw IDs, and certificates that have passed the checker.
package classify

import (
	"github.com/misere-cgt/misere/internal/cgt/check"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/generated"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// Finding is a verdict with its grounds. Each question says which fields it fills.
type Finding struct {
	Verdict universe.Verdict
	Witness form.ID
	// Proof shows that a game is strong. In a named universe a theorem does, and it is nil.
	Proof *check.Invariant
	// Lead shows that an end is weakening.
	Lead *check.Lead
	// Doubt is the *universe.UndecidedError behind an Undecided.
	Doubt error
}

// proof is the certificate that g is Left strong, in a generated universe.
func proof(w *form.Work, u *universe.Universe, g form.ID) *check.Invariant {
	if e := generated.Of(u); e != nil {
		return e.Proof(w, g)
	}
	return nil
}
