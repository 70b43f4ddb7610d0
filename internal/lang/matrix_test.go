package lang

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	gotoken "go/token"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/misere-cgt/misere/engine"
	"github.com/misere-cgt/misere/engine/proof"
	"github.com/misere-cgt/misere/internal/cgt/formtest"
	"github.com/misere-cgt/misere/internal/cgt/theory"
	"github.com/misere-cgt/misere/internal/explain"
	"github.com/misere-cgt/misere/internal/lang/builtin"
	"github.com/misere-cgt/misere/lean"
)

// These tests put every question to every set. The questions and the named sets come from their tables,
// and the constants of package proof are read from its source, so that a new one cannot be left out.

func surely[T any](x T, err error) T {
	if err != nil {
		panic(err)
	}
	return x
}

// constantsOf lists the values of the constants of one type in package proof.
func constantsOf(typeName string) (values []string) {
	for _, path := range surely(filepath.Glob("../../engine/proof/*.go")) {
		for node := range ast.Preorder(surely(parser.ParseFile(gotoken.NewFileSet(), path, nil, 0))) {
			if spec, ok := node.(*ast.ValueSpec); ok && fmt.Sprint(spec.Type) == typeName {
				values = append(values, surely(strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)))
			}
		}
	}
	return slices.Sorted(slices.Values(values))
}

// A column is one set, as a cell writes it and as engine makes it.
type column struct {
	kind proof.SetKind
	cell string
	set  engine.Set
}

func columns(t *testing.T, s *engine.Store) []column {
	ctx := t.Context()
	game := func(text string) engine.Game { return surely(s.Parse(ctx, text)) }
	list := []column{
		{proof.Generated, "D({.|2})", surely(s.Generated(ctx, game("{.|2}"))).Set()},
		{proof.Monoid, "monoid(*, 1)", surely(s.Monoid(ctx, game("*"), game("1")))},
		{proof.Closure, "closure(*2)", surely(s.Closure(ctx, game("*2")))},
		{proof.Octal, `closure(octal("0.75"))`, surely(s.Heaps(surely(engine.NewRuleset("octal", "0.75"))))},
	}
	for _, named := range theory.Named {
		list = append(list, column{named.Info().Kind, named.Info().Name, surely(s.Named(named.Info().Kind))})
	}
	for _, kind := range constantsOf("SetKind") {
		if !slices.ContainsFunc(list, func(c column) bool { return string(c.kind) == kind }) {
			t.Fatalf("the set %s is missing from the matrix", kind)
		}
	}
	return list
}

var refusal = regexp.MustCompile(`^[^,]+ needs [^,]+, and .+ is not one(: .+)?$`)

const refused = "refused"

// outcomeOfProof says how a question came out, after making sure that the words and Lean can both take its proof.
func outcomeOfProof(t *testing.T, name string, p *proof.Proof) string {
	a := p.Answers[len(p.Answers)-1]
	if !explain.Confirmed(a) {
		if a.Missing == "" && a.Open == nil {
			t.Errorf("%s is not confirmed, and does not say why", name)
		}
		return "not confirmed"
	}
	w := formtest.Work(t, 1)
	checked := surely(theory.Check(w, p))
	if statement := explain.Statements(w, checked).Plain(w); strings.Contains(statement, "the answer") {
		t.Errorf("%s has no statement of its own: %s", name, statement)
	}
	if reason := explain.Proof(w, checked, explain.Options{}); len(reason.Text) < 2 {
		t.Errorf("%s has no grounds in words: %s", name, reason.Plain(w))
	}
	if _, err := lean.Export(t.Context(), p); err != nil && !errors.Is(err, lean.ErrUnsupported) {
		t.Errorf("%s is neither exported to Lean nor refused: %v", name, err)
	}
	return string(a.Value)
}

// throughEngine asks each question about G = 0 and H = *, which every set accepts.
func throughEngine(t *testing.T, s *engine.Store, c column) map[proof.Ask]string {
	ctx, results := t.Context(), map[proof.Ask]string{}
	for _, kind := range theory.Kinds {
		q := engine.Question{Ask: kind.Ask}
		for reads, fill := range map[theory.Reads]func(){
			theory.ReadsSet:    func() { q.Set = c.set },
			theory.ReadsOther:  func() { q.Other = s.Misere().Set() },
			theory.ReadsH:      func() { q.H = surely(s.Parse(ctx, "*")) },
			theory.ReadsOp:     func() { q.Op = "<=" },
			theory.ReadsKiller: func() { q.Killer = proof.Starkiller },
			theory.ReadsGames:  func() { q.Games = engine.ListOf(engine.Game{}) },
			theory.ReadsRules:  func() { q.Ruleset = surely(engine.NewRuleset("octal", "0.75")) },
		} {
			if kind.Reads&reads != 0 {
				fill()
			}
		}
		if kind.Reads&(theory.ReadsPosition|theory.ReadsG) == theory.ReadsPosition {
			q.Position = surely(engine.ReadPosition("kayles", "II"))
		}
		name := fmt.Sprintf("%q modulo %s", kind.Ask, c.cell)
		a, err := s.Ask(ctx, q)
		switch {
		case errors.Is(err, engine.ErrRefused) && refusal.MatchString(err.Error()):
			results[kind.Ask] = refused
		case err != nil && !errors.Is(err, engine.ErrUndecided):
			t.Errorf("%s: %v", name, err)
		default:
			results[kind.Ask] = outcomeOfProof(t, name, surely(s.Prove(ctx, engine.ProofOptions{}, a)))
		}
	}
	return results
}

// questionCells has the same questions as cells, in which S is the set. It calls each built-in that declares a question.
func questionCells() []string {
	cells := []string{
		"game(0) <= * mod S", "game(0) === *", "game(0) in S", "S <= M", "outcome(kayles(2))", "starkiller(S)",
		"group([game(0)], S)", "solve(S)", `solve(octal("0.75"))`,
	}
	library, arguments := builtin.Library(), map[string]string{"G": "game(0)", "X": "game(0)", "H": "*", "U": "S", "effort": "1"}
	for _, name := range library.PredeclaredNames() {
		if b := library.Lookup(name); b != nil && b.Ask != nil {
			var given []string
			for _, parameter := range b.Params() {
				given = append(given, arguments[parameter])
			}
			cells = append(cells, name+"("+strings.Join(given, ", ")+")")
		}
	}
	return cells
}

func TestEverySetWithEveryQuestion(t *testing.T) {
	store, file := engine.NewStore(), filepath.Join(t.TempDir(), "answer.proof")
	askedInCells := map[string]bool{}
	for _, c := range columns(t, store) {
		want, session := throughEngine(t, store, c), New(Options{Threads: 1, PlainText: true})
		mustRun(t, session, "S = "+c.cell)
		agreed, refusals := map[proof.Ask]bool{}, 0
		for _, cell := range questionCells() {
			name := cell + " with S = " + c.cell
			text, _, failure := runCell(t, session, "reason = why("+cell+")\nreason")
			switch {
			case failure != nil && refusal.MatchString(failure.Message):
				refusals++
			case failure != nil:
				t.Errorf("%s: %v", name, failure)
			case strings.Contains(text, "The checker has confirmed"):
				mustRun(t, session, fmt.Sprintf("save(reason, %q)", file))
				p := surely(proof.Read(strings.NewReader(string(surely(os.ReadFile(file))))))
				ask := p.Answers[0].Ask
				askedInCells[string(ask)] = true
				agreed[ask] = agreed[ask] || outcomeOfProof(t, name, p) == want[ask]
			case !strings.Contains(text, "The checker has not confirmed") && !strings.Contains(text, "What was tried"):
				t.Errorf("%s is neither confirmed nor owned up to:\n%s", name, text)
			}
		}
		for ask, same := range agreed {
			if !same {
				t.Errorf("%q modulo %s: engine gives %s, and no cell does", ask, c.cell, want[ask])
			}
		}
		if c.kind == proof.Monoid && refusals == 0 {
			t.Error("a monoid refused no question")
		}
	}
	if got, want := slices.Sorted(maps.Keys(askedInCells)), constantsOf("Ask"); !slices.Equal(got, want) || len(theory.Kinds) != len(want) {
		t.Errorf("cells have had these confirmed:\n%q\npackage proof has these questions, and theory.Kinds has %d:\n%q", got, len(theory.Kinds), want)
	}
}

// A result with no ground is listed by --certify, with no flag on the function that gives it.
func TestAVerdictWithNoGroundIsUnproved(t *testing.T) {
	for cell, want := range map[string]string{
		"winning_moves(domineering(3, 4), L)":       "winning_moves",
		"hasse([*, 1], E)":                          "hasse",
		"p_free(*)":                                 "p_free",
		"s = solve(closure(*2)); s.order, s.covers": ".covers",
		"group([*], D)":                             "that a group has no further relations",
		"Normal == Normal":                          `containment, where a claim of the kind "within" has no ground modulo Normal`,
		"left(* + nim(2)), * + * == 0":              "",
		"s = solve(kayles); s.outcome([10**9, 5]), s.value(7), s.outcome(kayles(4) + kayles(2))": "",
		`solve(hackenbush, letters="BR").value(["BRR", "R" * 5000])`:                             "",
		`solve(hackenbush, sums=False).outcome(hackenbush("GBR"))`:                               "",
		"solve(kayles).winning_moves([4, 5], L)":                                                 "winning_moves",
		"solve(kayles).outcome(game(kayles(4)))":                                                 "outcome",
		"solve(closure(*2)).value(*2 + *2)":                                                      "value",
		"solve(arc_kayles, heaps=4).outcome(arc_kayles(path_graph(4)))":                          "outcome",
	} {
		s := New(Options{Threads: 1, PlainText: true, Certify: true})
		mustRun(t, s, cell)
		var kinds []string
		for _, u := range s.Tally().Unconfirmed {
			kinds = append(kinds, u.What)
		}
		if got := strings.Join(kinds, "; "); got != want {
			t.Errorf("%s: not confirmed are %q, and should be %q", cell, got, want)
		}
	}
}
