package builtin

import (
	"bytes"
	"encoding/json"
	"errors"
	"unicode/utf8"

	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/quotient"
	"github.com/misere-cgt/misere/internal/cgt/ruleset"
	"github.com/misere-cgt/misere/internal/cgt/theory"
	"github.com/misere-cgt/misere/internal/lang/value"
)

// A saved solution is its certificate, and the game that this is checked against when it is loaded.

func declareSolutionRecord(lib *value.Library) {
	lib.DeclareRecord(value.Builtin{
		Signature: "solution(of, certificate, generators=None, stop=None, effort=1, letters=None, start=None, sums=True)",
		Example: "solve(closure(*2))\nsolve(closure(kayles(1), *))\nsolve(closure(1, ~1))\nsolve(closure(0))\n" +
			"solve(octal('0.33', '0.36'))\nsolve(kayles, heaps=1)\nsolve(grundys_game, heaps=6)\nsolve(node_kayles, heaps=4)\n" +
			"solve(subtraction([1, 2], [1, 3]))\nsolve(hackenbush, letters='BR')\nsolve(toppling_dominoes, sums=False)\nsolve(clobber, start='(xo)^n', cells=2)",
		Run: loadSolution,
	})
}

func (s *solution) Record(t *value.Thread) value.Record {
	if s.rules != nil {
		value.Fail(value.TypeError, "a solution of your own ruleset cannot be saved as data, nor can its elements, since the rules are functions: "+
			"save it as .tex, why(solve(…)) as .proof, or str(x) for an element x; a solution of closure(…) of its positions can be saved")
	}
	if s.Order() > quotient.MaxCertified {
		value.Fail(value.LimitError, "a saved solution may have at most %d elements: save it as .tex, or str(x) for an element x", quotient.MaxCertified)
	}
	r := value.Record{Tag: "solution", Items: []value.Value{s.of}, Shared: true}
	if m, ok := s.of.(*monoidValue); ok {
		r.Items[0] = m.savable()
		r = r.With("generators", t.NewGames(form.IDs(s.Generators[:s.Atoms()])))
	}
	if s.Strips != nil {
		r = s.withStrips(r)
	}
	if !s.Complete() {
		r = r.With("stop", value.Str(s.stop)).With("effort", value.Int(s.effort))
	}
	if s.saved == nil {
		s.saved = s.savedCertificate(t)
	}
	return r.With("certificate", s.saved)
}

// savedCertificate refuses one that load would not take back.
func (s *solution) savedCertificate(t *value.Thread) value.Value {
	certificate := s.Certificate(t.W)
	bare := *certificate
	bare.Codes, bare.Atoms = nil, nil // the rules are those of the game
	pieces := inPieces(t, value.Sure(json.Marshal(&bare)))
	if s.Restored() {
		return pieces
	}
	if err := quotient.Check(t.W, certificate); isLimit(err) {
		value.Fail(value.LimitError, "this solution could not be loaded again, since %v: save it as .tex, or str(x) for an element x", err)
	} else if err != nil {
		value.Fail(value.InternalError, "the checker rejects this solution: %v (this is a fault in misere, so do not rely on it)", err)
	}
	return pieces
}

func isLimit(err error) bool {
	_, limit := errors.AsType[form.LimitError](err)
	return limit
}

func loadSolution(c *value.Call) value.Value {
	s := &solution{of: c.Args[0], stop: stop(c.StrOr(3, string(stopEnd))), effort: effortOf(c, 4)}
	var game quotient.Game
	s.Strips, _ = stripsOf(c, savedRules(c, c.Args[0]), 5)
	m, closed := s.of.(*monoidValue)
	switch {
	case s.Strips != nil:
		s.answer.Question = theory.Question{Ask: proof.AskSolveHeaps, Strips: s.Strips}
		game = value.Sure(s.Strips.Game(c.W, quotient.MaxCells))
	case closed:
		if !c.Has(2) {
			value.Fail(value.ValueError, "the solution of a closure lacks its generators")
		}
		var forms []form.ID
		var err error
		closure := value.Sure(m.Closed(c.W))
		s.answer.Question = theory.Question{Ask: proof.AskSolve, Set: closure}
		game, forms, err = quotient.ClosureFrom(c.W, closure.Generators(), c.Games(2))
		refuseSolution(err)
		s.Generators = c.W.KeepAll(forms)
	default:
		s.Rules = savedHeapGame(c)
		s.answer.Question = theory.Question{Ask: proof.AskSolveHeaps, Rules: s.Rules}
		game = theory.HeapGame(s.Rules, quotient.MaxHeaps)
	}
	certificate := new(proof.Quotient)
	decoder := json.NewDecoder(bytes.NewReader(fromPieces(c, 1)))
	decoder.DisallowUnknownFields()
	refuseSolution(decoder.Decode(certificate))
	if closed && len(certificate.Values) != len(c.Items(2)) {
		refuseSolution(errors.New("it has not one value for each generator"))
	}
	q, err := quotient.Restore(c.W, game, certificate)
	refuseSolution(err)
	s.finish(c.W, q)
	s.answer.Value, s.answer.Solved = proof.Partial, &s.Solved
	if q.Complete() {
		s.answer.Value = proof.Complete
	}
	return s
}

// savedHeapGame undoes heapGameValue.
func savedHeapGame(c *value.Call) *ruleset.HeapGame {
	heaps := solvableHeapGame(savedRules(c, c.Args[0]))
	if heaps == nil {
		c.Expect(0, "a closure, a heap game or a ruleset of local rules")
	}
	return heaps
}

func refuseSolution(err error) {
	if isLimit(err) {
		value.Fail(value.LimitError, "this solution cannot be checked: %v", err)
	} else if err != nil {
		value.Fail(value.ValueError, "this solution does not hold, so the file was changed after it was saved: %.200v", err)
	}
}

// inPieces cuts the JSON of a certificate or a proof into strings, since one string could not hold it all.
func inPieces(t *value.Thread, data []byte) value.Value {
	const size = 1 << 20
	if len(data) > proof.MaxBytes {
		value.Fail(value.LimitError, "a saved proof may take at most %d MiB", proof.MaxBytes>>20)
	}
	var pieces []value.Value
	for len(data) > 0 {
		n := min(size, len(data))
		for n < len(data) && !utf8.RuneStart(data[n]) {
			n++
		}
		t.W.Reserve(n)
		pieces, data = append(pieces, value.Str(data[:n])), data[n:]
	}
	return value.NewTuple(pieces...)
}

// fromPieces undoes inPieces, and makes sure of the memory for what the JSON holds.
func fromPieces(c *value.Call, i int) (data []byte) {
	const objectSize, listSize, numberSize = 400, 48, 16
	for _, piece := range c.Items(i) {
		text, ok := piece.(value.Str)
		if !ok {
			c.Expect(i, "some strings")
		}
		if len(data)+len(text) > proof.MaxBytes {
			value.Fail(value.LimitError, "a proof may take at most %d MiB", proof.MaxBytes>>20)
		}
		data = append(form.Grow(c.W, data, len(text)), text...)
	}
	count := func(sign string) int { return bytes.Count(data, []byte(sign)) }
	c.W.Reserve(2*len(data) + objectSize*count("{") + listSize*count("[") + numberSize*count(","))
	return data
}
