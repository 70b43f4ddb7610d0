package eval

import (
	"fmt"
	"math/big"

	"github.com/misere-cgt/misere/internal/lang/syntax"
	"github.com/misere-cgt/misere/internal/lang/value"
)

// literal returns the value of a dyadic number that is written out, such as -3/4 or 1 + 2, or nil.
func literal(node syntax.Expr, depth int) *big.Rat {
	const deepest = 8
	if depth > deepest {
		return nil
	}
	switch x := syntax.Unparen(node).(type) {
	case *syntax.Integer:
		if x.Value.IsInt64() {
			return new(big.Rat).SetInt(x.Value)
		}
	case *syntax.Unary:
		if a := literal(x.X, depth+1); a != nil && x.Op == "-" {
			return a.Neg(a)
		}
	case *syntax.Binary:
		a, b := literal(x.X, depth+1), literal(x.Y, depth+1)
		switch {
		case a == nil || b == nil:
		case x.Op.Text == "+":
			return a.Add(a, b)
		case x.Op.Text == "-":
			return a.Sub(a, b)
		case x.Op.Text == "/" && b.Sign() != 0:
			if d := a.Quo(a, b).Denom(); uint(d.BitLen()) == d.TrailingZeroBits()+1 {
				return a
			}
		}
	}
	return nil
}

// warnOfLiteralSum warns where the games would add to another form than the numbers do.
// They agree only if a summand is 0, or both are integers of one sign.
func (c *compiler) warnOfLiteralSum(x *syntax.Binary) {
	if x.Op.Text != "+" && x.Op.Text != "-" {
		return
	}
	a, b := literal(x.X, 0), literal(x.Y, 0)
	if a == nil || b == nil {
		return
	}
	if x.Op.Text == "-" {
		b.Neg(b)
	}
	if signs := a.Sign() * b.Sign(); signs == 0 || signs > 0 && a.IsInt() && b.IsInt() {
		return
	}
	c.warn(x.Op.Offset, fmt.Sprintf("%s is the number %s, which the games do not add up to: for those, write game(%s) %s %s",
		c.text(x), a.Add(a, b).RatString(), c.text(x.X), x.Op.Text, c.text(x.Y)))
}

// warnOfLiteralOrder warns where small numbers compare otherwise than their games do in the current universe.
func (c *compiler) warnOfLiteralOrder(x *syntax.Comparison) {
	small := func(a *big.Rat) bool { return a != nil && a.Num().BitLen()+a.Denom().BitLen() <= 8 }
	for i, op := range x.Ops {
		if _, ordinary := relations[op.Text]; !ordinary {
			continue
		}
		a, b := literal(x.Operands[i], 0), literal(x.Operands[i+1], 0)
		if !small(a) || !small(b) {
			continue
		}
		asNumbers := c.t.Compare(op.Text, value.NewRat(a), value.NewRat(b))
		var asGames bool
		open := c.t.Decide(func() { asGames = c.t.Relate(op.Text, c.t.W.Number(a), c.t.W.Number(b)) })
		if open == nil && asGames != asNumbers {
			c.warn(op.Offset, fmt.Sprintf("%[1]s %[2]s %[3]s compares numbers, and the games compare otherwise: for those, write game(%[1]s) %[2]s %[3]s",
				a.RatString(), op.Text, b.RatString()))
		}
	}
}
