package eval

import (
	"math"

	"github.com/misere-cgt/misere/internal/lang/syntax"
	"github.com/misere-cgt/misere/internal/lang/value"
)

// A number is a value that is not boxed if it is an integer of one word. Variables and
// arithmetic pass these along, so a loop over integers allocates nothing. The zero number is no value.
type number struct {
	small int64
	other value.Value
	word  bool
}

func word(n int64) number { return number{small: n, word: true} }

func unboxed(v value.Value) number {
	n, ok := v.(value.Int)
	return number{int64(n), v, ok}
}

func (n number) boxed() value.Value {
	if n.word && n.other == nil {
		return value.Box(n.small)
	}
	return n.other
}

func (n number) missing() bool { return !n.word && n.other == nil }

// An operand is an expr that gives a number.
type operand func(f *frame) number

func boxing(x operand) expr { return func(f *frame) value.Value { return x(f).boxed() } }

func (c *compiler) conditional(x *syntax.Conditional) operand {
	c.enter(x.Start)
	defer c.leave()
	holds, then, otherwise := c.test(x.Test), c.operand(x.Then), c.operand(x.Else)
	return func(f *frame) number {
		if holds(f) {
			return then(f)
		}
		return otherwise(f)
	}
}

func (c *compiler) operand(node syntax.Expr) operand {
	switch x := syntax.Unparen(node).(type) {
	case *syntax.Integer:
		n := unboxed(c.expr(x)(nil))
		return func(*frame) number { return n }
	case *syntax.Name:
		return c.load(x)
	case *syntax.Binary:
		if !isLogical(x) {
			return c.arithmetic(x)
		}
	case *syntax.Conditional:
		return c.conditional(x)
	case *syntax.Call:
		return c.call(x)
	case *syntax.Index:
		return c.index(x)
	}
	x := c.expr(node)
	return func(f *frame) number { return unboxed(x(f)) }
}

func (c *compiler) arithmetic(x *syntax.Binary) operand {
	c.enter(x.Start)
	defer c.leave()
	left, right, op := c.operand(x.X), c.operand(x.Y), c.operator(x.Op, false)
	c.warnOfLiteralSum(x)
	if constant, ok := x.Y.(*syntax.Integer); ok && constant.Value.IsInt64() {
		b := word(constant.Value.Int64())
		return func(f *frame) number {
			a := left(f)
			if n, ok := op.short(a.small, b.small); ok && a.word {
				return word(n)
			}
			return op.apply(f, a, b)
		}
	}
	return func(f *frame) number {
		a, b := left(f), right(f)
		if n, ok := op.short(a.small, b.small); ok && a.word && b.word {
			return word(n)
		}
		return op.apply(f, a, b)
	}
}

func isLogical(x *syntax.Binary) bool { return x.Op.Text == "and" || x.Op.Text == "or" }

func (c *compiler) binary(x *syntax.Binary) expr {
	if !isLogical(x) {
		return boxing(c.arithmetic(x))
	}
	left, right, at := c.expr(x.X), c.expr(x.Y), c.site(x.X.Range().Start)
	settles := x.Op.Text == "or"
	return func(f *frame) value.Value {
		v := left(f)
		if f.t.At = at; f.t.Truth(v) == settles {
			return v
		}
		return right(f)
	}
}

func (c *compiler) unary(x *syntax.Unary) expr {
	if x.Op == "not" {
		return verdict(c.test(x))
	}
	return c.step(x.X, x.Start, func(t *value.Thread, v value.Value) value.Value {
		if n, ok := v.(value.Int); ok && x.Op == "-" && n != math.MinInt64 {
			return value.Box(-int64(n))
		}
		return t.Unary(x.Op, v)
	})
}

// An operator is arithmetic at one place in the source.
type operator struct {
	text   string
	update bool // as in +=
	short  func(a, b int64) (int64, bool)
	at     *value.Site
}

func (c *compiler) operator(op syntax.Operator, update bool) *operator {
	return &operator{op.Text, update, value.WordOps[op.Text], c.site(op.Offset)}
}

func (op *operator) apply(f *frame, x, y number) number {
	if n, ok := op.short(x.small, y.small); ok && x.word && y.word {
		return word(n)
	}
	f.t.At = op.at
	if op.update {
		return unboxed(inPlace(f.t, op.text, x.boxed(), y.boxed()))
	}
	return unboxed(f.t.Binary(op.text, x.boxed(), y.boxed()))
}
