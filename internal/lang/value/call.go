package value

import (
	"strings"

	"github.com/misere-cgt/misere/internal/cgt/form"
)

// A Call is one call of a built-in. Its helpers take the place of a parameter in the
// signature, not counting "...", and fail with a message that names it.
type Call struct {
	*Thread
	// Self is a method's receiver.
	Self Value
	// Args has an entry for each parameter, nil where it was left out.
	Args []Value
	// Rest holds what "..." took.
	Rest []Value
	// Keywords holds what "name=value..." took.
	Keywords *Dict

	builtin  *Builtin
	grounded bool // the result is an answer that came through the door
	readOff  bool // the result is one that a reason confirms from a solution
	tallied  bool // --certify has counted the result
	inline   [4]Value
	next     *Call // among the thread's spare ones
}

// Name is the name of the built-in that was called.
func (c *Call) Name() string { return c.builtin.name }

// Has reports whether an optional argument was given, and is not None.
func (c *Call) Has(i int) bool { return c.Args[i] != nil && c.Args[i] != None }

// Expect fails, saying that an argument must be something else: c.Expect(0, "a table").
func (c *Call) Expect(i int, wanted string) {
	Fail(TypeError, "%s: %s must be %s, not %s%s", c.builtin.name, c.builtin.params[i], wanted, A(c.Args[i]), c.Unquote(c.Args[i]))
}

// As returns an argument that must have a given Go type: As[*List](c, 0, "a list").
func As[T any](c *Call, i int, wanted string) T {
	x, ok := c.Args[i].(T)
	if !ok {
		c.Expect(i, wanted)
	}
	return x
}

// Game returns an argument as a form: a game, a number or a position.
func (c *Call) Game(i int) form.ID { return c.Form(c.GameArgument(i)) }

// GameArgument is Game without building the form.
func (c *Call) GameArgument(i int) Value {
	if !IsGameLike(c.Args[i]) {
		c.Expect(i, "a game")
	}
	return c.Args[i]
}

// Items returns the items of an iterable argument, in a new slice.
func (c *Call) Items(i int) []Value { return c.Collect(c.Iterable(i)) }

// Iterable returns an argument that can be looped over.
func (c *Call) Iterable(i int) Value {
	As[Iterable](c, i, "a list or another iterable")
	return c.Args[i]
}

// Games returns an iterable argument as forms.
func (c *Call) Games(i int) []form.ID { return c.Forms(c.GameItems(i)) }

// GameItems is Games without building the forms.
func (c *Call) GameItems(i int) []Value {
	c.refuseNumbered(c.Args[i])
	return c.Items(i)
}

// RestGames returns what "..." took as forms, with lists spliced in.
func (c *Call) RestGames() []form.ID { return c.Forms(c.Splice(c.Rest)) }

// Int returns an integer argument.
func (c *Call) Int(i int) int {
	switch x := Plain(c.Args[i]).(type) {
	case Int:
		return int(x)
	case *BigInt:
		Fail(LimitError, "%s: %s is too large", c.builtin.name, c.builtin.params[i])
	}
	c.Expect(i, "an integer")
	return 0
}

// IntOr returns an optional integer argument.
func (c *Call) IntOr(i, fallback int) int {
	if !c.Has(i) {
		return fallback
	}
	return c.Int(i)
}

// Natural returns an integer argument that must not be negative.
func (c *Call) Natural(i int) int {
	n := c.Int(i)
	if n < 0 {
		Fail(ValueError, "%s: %s must be 0 or more, not %d", c.builtin.name, c.builtin.params[i], n)
	}
	return n
}

// Float returns any number as a float.
func (c *Call) Float(i int) float64 {
	x, ok := AsFloat(c.Args[i])
	if !ok {
		c.Expect(i, "a number")
	}
	return x
}

// Str returns a string argument.
func (c *Call) Str(i int) string { return string(As[Str](c, i, "a string")) }

// StrOr returns an optional string argument.
func (c *Call) StrOr(i int, fallback string) string {
	if !c.Has(i) {
		return fallback
	}
	return c.Str(i)
}

// BoolOr returns an optional argument that must be True or False.
func (c *Call) BoolOr(i int, fallback bool) bool {
	if !c.Has(i) {
		return fallback
	}
	return bool(As[Bool](c, i, "True or False"))
}

// Function returns an argument that Thread.Call can call.
func (c *Call) Function(i int) Value {
	As[Callable](c, i, "a function")
	return c.Args[i]
}

// Modulus returns an argument that can stand after mod.
func (c *Call) Modulus(i int) Modulus {
	if i > 0 && isModulus(c.Args[0]) && isGame(c.Args[i]) {
		Fail(TypeError, "the universe comes after the games: write %s(%s, %s)", c.builtin.name, strings.Join(c.builtin.params[:i], ", "), c.Brief(c.Args[0]))
	}
	return As[Modulus](c, i, "a universe")
}
