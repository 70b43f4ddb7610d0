package builtin

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/misere-cgt/misere/internal/cgt/group"
	"github.com/misere-cgt/misere/internal/lang/value"
)

// algebraNotation is how a group is spelled. Its strings are formats.
type algebraNotation struct {
	words, integers, cyclic, power, times, generator, gap string
	spell                                                 func(t *value.Thread, x value.Value) string
}

var (
	plainAlgebra = algebraNotation{"%s", "Z", "Z%v", "%s^%d", " × ", "g%d", "  ",
		func(t *value.Thread, x value.Value) string { return x.Repr(t) }}
	typesetAlgebra = algebraNotation{`\text{%s}`, `\mathbb{Z}`, `\mathbb{Z}_{%v}`, "%s^{%d}", ` \times `, "g_{%d}", `\quad `,
		func(t *value.Thread, x value.Value) string { return x.(value.Typeset).LaTeX(t) }}
)

// structure spells the group that the relations present.
func (g *groupValue) structure(n algebraNotation) string {
	var parts []string
	for rest := g.Factors; len(rest) > 0; {
		order, copies := rest[0].Order, 1
		for copies < len(rest) && rest[copies].Order.Cmp(order) == 0 {
			copies++
		}
		part := n.integers
		if order.Sign() != 0 {
			part = fmt.Sprintf(n.cyclic, order)
		}
		if copies > 1 {
			part = fmt.Sprintf(n.power, part, copies)
		}
		parts, rest = append(parts, part), rest[copies:]
	}
	return joinedOrZero(parts, n.times)
}

func joinedOrZero(parts []string, separator string) string {
	if len(parts) == 0 {
		return "0"
	}
	return strings.Join(parts, separator)
}

// heading is the structure, with the warning that an incomplete one needs.
func (g *groupValue) heading(n algebraNotation) string {
	if g.Complete {
		return g.structure(n)
	}
	return fmt.Sprintf(n.words, "a quotient of ") + g.structure(n)
}

// standing says what is proved and how far the search went.
func (g *groupValue) standing() string {
	found := value.Count(len(g.Relations), "relation") + " proved"
	if g.Complete {
		return found + ", and proved to imply all others"
	}
	return fmt.Sprintf("%s and rank at least %d when the search stopped after %d steps; a greater effort= goes further", found, g.Independent, g.Steps)
}

// equation spells a relation with its negative terms moved to the right.
func (n algebraNotation) equation(word group.Word) string {
	var sides [2][]string
	for i, copies := range word {
		term := fmt.Sprintf(n.generator, i)
		if size := new(big.Int).Abs(copies); size.BitLen() > 1 {
			term = size.String() + " " + term
		}
		if copies.Sign() > 0 {
			sides[0] = append(sides[0], term)
		} else if copies.Sign() < 0 {
			sides[1] = append(sides[1], term)
		}
	}
	return joinedOrZero(sides[0], " + ") + " = " + joinedOrZero(sides[1], " + ")
}

// lines describes the group, with the first few of its generators and relations.
func (g *groupValue) lines(t *value.Thread, n algebraNotation) []string {
	const shown = 10
	words := func(format string, args ...any) string { return fmt.Sprintf(n.words, fmt.Sprintf(format, args...)) }
	lines := []string{g.heading(n) + words(", generated modulo ") + n.spell(t, g.modulus) + words(" by %s", value.Count(len(g.Generators), "game"))}
	list := func(count int, attribute string, line func(i int) string) {
		for i := range min(count, shown) {
			lines = append(lines, n.gap+line(i))
		}
		if count > shown {
			lines = append(lines, n.gap+words("and %d more in .%s", count-shown, attribute))
		}
	}
	list(len(g.Generators), "generators", func(i int) string {
		order := words("order not known")
		if k := g.Orders[i]; k != nil && k.Sign() == 0 {
			order = words("infinite order")
		} else if k != nil {
			order = words("order %v", k)
		}
		return fmt.Sprintf(n.generator, i) + " = " + n.spell(t, value.Game{Game: g.Generators[i]}) + n.gap + order
	})
	lines = append(lines, words("%s", g.standing()))
	list(len(g.Relations), "relations", func(i int) string { return n.equation(g.Relations[i]) })
	return lines
}

func (g *groupValue) Repr(t *value.Thread) string {
	return strings.Join(g.lines(t, plainAlgebra), "\n")
}

func (g *groupValue) LaTeX(*value.Thread) string { return g.heading(typesetAlgebra) }

func (g *groupValue) Display(t *value.Thread) value.Bundle {
	tex := `$\begin{array}{l}` + strings.Join(g.lines(t, typesetAlgebra), ` \\ `) + `\end{array}$`
	return value.Bundle{"text/latex": {Data: []byte(tex)}}
}
