package check

import (
	"context"
	"path"
	"runtime"
	"slices"

	"github.com/misere-cgt/misere/engine/proof"
)

// Objector returns the line that raises the objection to a flawed proof: the innermost call of require or noSuchRule
// outside those two functions.
func Objector(ctx context.Context, p *proof.Proof) (file string, line int) {
	defer func() {
		_ = recover().(flaw)
		stack := make([]uintptr, 8)
		frames := runtime.CallersFrames(stack[:runtime.Callers(0, stack)])
		for objecting, more := false, true; more; {
			var frame runtime.Frame
			frame, more = frames.Next()
			if name := path.Ext(frame.Function); name == ".require" || name == ".noSuchRule" {
				objecting = true
			} else if objecting {
				file, line = path.Base(frame.File), frame.Line
				return
			}
		}
	}()
	newChecker(ctx, p).confirm()
	return "", 0
}

// Tree plays a position out by the checker's rules, and returns its form as a place in a table.
// If whole, the position is one board of a grid, which is neither split nor turned.
func Tree(p *proof.Proof, position proof.Position, whole bool) (proof.Forms, proof.Form) {
	c := newChecker(context.Background(), p)
	c.load()
	standings := map[string]standing{}
	keyOf := func(s standing) string {
		standings[s.key()] = s
		return s.key()
	}
	split := recurse(c, func(tree func(string) proof.Form, key string) proof.Form {
		var n node
		s := standings[key]
		for next := range c.after(s) {
			n.options[proof.Left] = append(n.options[proof.Left], c.conjugate(tree(keyOf(next))))
		}
		s = slices.Clone(s)
		for i, p := range s {
			s[i].conjugated = !p.conjugated && !p.symmetric
		}
		for next := range c.after(s) {
			n.options[proof.Right] = append(n.options[proof.Right], tree(keyOf(next)))
		}
		return c.make(n)
	})
	plain := recurse(c, func(tree func(string) proof.Form, board string) proof.Form {
		var n node
		for _, side := range sides {
			for next := range c.ruleset(position[0].Rules).moves(board, side) {
				n.options[side] = append(n.options[side], tree(next))
			}
		}
		return c.make(n)
	})
	var root proof.Form
	if whole {
		root = plain(position[0].Board)
	} else {
		root = split(keyOf(c.standingOf(proof.Turn{Position: position})))
	}
	var forms proof.Forms
	for _, n := range c.nodes {
		forms = append(forms, proof.Node{Left: n.options[proof.Left], Right: n.options[proof.Right]})
	}
	return forms, root
}

// ProofWithin is Proof with another limit in place of MaxSteps. It also counts the steps.
func ProofWithin(ctx context.Context, p *proof.Proof, limit int) (steps int, err error) {
	c := newChecker(ctx, p)
	defer c.recovered(&err)
	c.stepLimit = limit
	c.confirm()
	return c.steps, nil
}
