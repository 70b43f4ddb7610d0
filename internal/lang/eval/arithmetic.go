package eval

import (
	"math"
	"math/bits"

	"github.com/misere-cgt/misere/internal/lang/syntax"
	"github.com/misere-cgt/misere/internal/lang/value"
)

// A number is a value that is a small integer when other is nil. Arithmetic passes these
// along, so that only an expression's result is boxed.
type number struct {
	small int64
	other value.Value
}

func unboxed(v value.Value) number {
	if n, ok := v.(value.Int); ok {
		return number{small: int64(n)}
	}
	return number{other: v}
}

func (n number) boxed() value.Value {
	if n.other != nil {
		return n.other
	}
	return value.Box(n.small)
}

// An operand is an expr that gives a number.
type operand func(f *frame) number

func (c *compiler) operand(node syntax.Expr) operand {
	switch x := syntax.Unparen(node).(type) {
	case *syntax.Integer:
		n := unboxed(c.expr(x)(nil))
		return func(*frame) number { return n }
	case *syntax.Name:
		return c.variableOperand(x)
	case *syntax.Binary:
		if !isLogical(x) {
			return c.arithmetic(x)
		}
	}
	x := c.expr(node)
	return func(f *frame) number { return unboxed(x(f)) }
}

// variableOperand saves a call where a variable holds a small integer.
func (c *compiler) variableOperand(name *syntax.Name) operand {
	load := c.load(name)
	up, slot, local := c.scope.resolve(name.Text)
	if !local {
		g := c.module.global(name.Text)
		return func(f *frame) number {
			if n, ok := g.value.(value.Int); ok {
				return number{small: int64(n)}
			}
			return number{other: load(f)}
		}
	}
	return func(f *frame) number {
		if n, ok := f.up(up).slots[slot].(value.Int); ok {
			return number{small: int64(n)}
		}
		return number{other: load(f)}
	}
}

func (c *compiler) arithmetic(x *syntax.Binary) operand {
	c.enter(x.Start)
	defer c.leave()
	left, right, apply := c.operand(x.X), c.operand(x.Y), c.operator(x.Op, false)
	c.warnOfLiteralSum(x)
	return func(f *frame) number { return apply(f, left(f), right(f)) }
}

func isLogical(x *syntax.Binary) bool { return x.Op.Text == "and" || x.Op.Text == "or" }

func (c *compiler) binary(x *syntax.Binary) expr {
	if !isLogical(x) {
		compute := c.arithmetic(x)
		return func(f *frame) value.Value { return compute(f).boxed() }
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

// operator compiles an operator, with a short cut for words.
func (c *compiler) operator(op syntax.Operator, update bool) func(f *frame, x, y number) number {
	short, at := shortCuts[op.Text], c.site(op.Offset)
	return func(f *frame, x, y number) number {
		if x.other == nil && y.other == nil {
			if n, ok := short(x.small, y.small); ok {
				return number{small: n}
			}
		}
		f.t.At = at
		if update {
			return unboxed(inPlace(f.t, op.Text, x.boxed(), y.boxed()))
		}
		return unboxed(f.t.Binary(op.Text, x.boxed(), y.boxed()))
	}
}

// shortCuts give a result that fits a word, or leave the case to value.Thread.Binary.
var shortCuts = map[string]func(a, b int64) (int64, bool){
	"+": func(a, b int64) (int64, bool) { return a + b, (a+b > a) == (b > 0) },
	"-": func(a, b int64) (int64, bool) { return a - b, (a-b < a) == (b > 0) },
	"*": multiply,
	"/": func(a, b int64) (int64, bool) {
		if b <= 0 || a%b != 0 {
			return 0, false
		}
		return a / b, true
	},
	"//": func(a, b int64) (int64, bool) {
		if b <= 0 {
			return 0, false
		}
		return a/b + a%b>>63, true
	},
	"%": func(a, b int64) (int64, bool) {
		if b <= 0 {
			return 0, false
		}
		rest := a % b
		return rest + b&(rest>>63), true
	},
	"**": func(a, b int64) (int64, bool) {
		n, ok := int64(1), 0 <= b && b < 64
		for ; ok && b > 0; b-- {
			n, ok = multiply(n, a)
		}
		return n, ok
	},
	"&":  func(a, b int64) (int64, bool) { return a & b, true },
	"<<": func(a, b int64) (int64, bool) { return a << uint64(b), b >= 0 && a<<uint64(b)>>uint64(b) == a },
	">>": func(a, b int64) (int64, bool) { return a >> uint64(b), b >= 0 },
}

func multiply(a, b int64) (int64, bool) {
	high, low := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b)))
	return a * b, high == 0 && low <= math.MaxInt64
}
