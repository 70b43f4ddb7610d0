package value

import (
	"fmt"
	"slices"
	"strings"

	"github.com/misere-cgt/misere/internal/cgt/theory"
)

// A Builtin is a function or method, declared once with all that help and the manual say of it.
type Builtin struct {
	// Signature is as in "ge(G, H, U=current)". A parameter with "=" is optional, and the
	// text of its default is only for readers. "games..." takes the remaining positional
	// arguments as Call.Rest, and the parameters after it go by keyword. If a parameter
	// called U is given, it is the current universe for the length of the call.
	// "name=value..." takes any other keywords, as Call.Keywords.
	Signature string
	// Group is its heading in the manual: "forms", "censuses".
	Group string
	// Help is a sentence or a few, in Markdown. The first should stand alone.
	Help string
	// Example is a cell, and Result the plain text that it prints and shows. The tests run it.
	Example, Result string
	// Run does the work. A nil result is None.
	Run func(c *Call) Value
	// Ask stands in place of Run for a built-in that is one question to the engine. Its answer is
	// the result, and has a reason and a certificate.
	Ask func(c *Call) theory.Question
	// NoVerdict says that the result claims nothing about play or order: it builds, reads or writes a value.
	// Any other result that does not come from Call.Answer has no ground, and --certify and why(…) list it as unproved.
	NoVerdict bool

	// Handles promises that Run holds no raw form.ID while it calls back or iterates,
	// so that forms may be collected meanwhile.
	Handles bool
	// Plain marks the Python-like core: it implies Handles and NoVerdict,
	// takes no U, and promises neither to keep the *Call nor to change its Args.
	Plain bool
	// Observes makes the first argument arrive as an *Observation.
	Observes bool
	// Effects marks what reaches files or changes the session.
	Effects bool

	name     string
	params   []string
	required int
	variadic int // the place of "...", or -1
	universe int // the place of U, or -1
	keywords bool
}

// NewFunction is a function that a built-in returns, such as a ruleset. It reads its arguments as a built-in does, and claims no verdict.
func NewFunction(signature string, run func(c *Call) Value) *Builtin {
	b := &Builtin{Signature: signature, Run: run, NoVerdict: true}
	b.parse()
	return b
}

func (b *Builtin) parse() {
	name, rest, _ := strings.Cut(strings.TrimSuffix(b.Signature, ")"), "(")
	b.name, b.variadic = name, -1
	for _, param := range splitParams(rest) {
		param, fallback, optional := strings.Cut(strings.TrimSpace(param), "=")
		if fallback == "value..." {
			b.keywords = true
			continue
		}
		if strings.HasSuffix(param, "...") {
			b.variadic = len(b.params)
			continue
		}
		b.params = append(b.params, param)
		if !optional {
			b.required = len(b.params)
		}
	}
	if b.Ask != nil {
		b.Run = func(c *Call) Value { return c.answer(b.Ask(c)) }
	}
	b.universe = slices.Index(b.params, "U")
}

// splitParams cuts at the commas outside brackets and quotes.
func splitParams(list string) []string {
	depth, quoted := 0, false
	return strings.FieldsFunc(list, func(r rune) bool {
		switch {
		case r == '"':
			quoted = !quoted
		case quoted:
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth--
		}
		return r == ',' && depth == 0 && !quoted
	})
}

// Name is the name that it is called by.
func (b *Builtin) Name() string { return b.name }

// Params lists the parameters that can be given by keyword.
func (b *Builtin) Params() []string { return b.params }

// Required is the number of parameters without a default.
func (b *Builtin) Required() int { return b.required }

// Type implements Value.
func (*Builtin) Type() string { return "function" }

// Repr implements Value.
func (b *Builtin) Repr(*Thread) string { return "<function " + b.Signature + ">" }

// Call implements Callable.
func (b *Builtin) Call(t *Thread, args []Value, names []string) Value {
	return b.CallOn(t, nil, args, names)
}

// CallOn calls a method of self.
func (b *Builtin) CallOn(t *Thread, self Value, args []Value, names []string) Value {
	if b.Plain {
		return b.callPlain(t, self, args, names)
	}
	c := &Call{Thread: t, Self: self, builtin: b}
	b.bind(c, args, names)
	outer := t.scoped
	t.Enter()
	if !b.Handles {
		t.pins++
	}
	if b.universe >= 0 && c.Has(b.universe) {
		t.setting = setting{c.Modulus(b.universe), new(Looks)}
	}
	result := c.run()
	if !b.NoVerdict && !c.grounded && !c.tallied {
		t.NoteUnconfirmed(b.name)
	}
	if t.observer != nil && !c.grounded {
		t.observer.called(c, result)
	}
	t.scoped = outer
	if t.owed && t.pins == 0 && !t.W.InCallback() {
		t.RequestCollection()
	}
	return result
}

// callPlain is the inner loop of many cells, so it allocates nothing.
func (b *Builtin) callPlain(t *Thread, self Value, args []Value, names []string) Value {
	c := t.spare
	if c == nil {
		c = &Call{Thread: t}
	}
	t.spare, c.Self, c.builtin = c.next, self, b
	exact := len(args) == len(b.params) && len(names) == 0 && b.variadic < 0 && !b.keywords
	if exact {
		c.Args = args
	} else {
		b.bind(c, args, names)
	}
	t.Enter()
	result := c.run()
	t.Leave()
	if !exact {
		*c = Call{Thread: t}
	}
	t.spare, c.next, c.Self, c.Args = c, t.spare, nil, nil
	return result
}

func (c *Call) run() Value {
	if result := c.builtin.Run(c); result != nil {
		return result
	}
	return None
}

func (b *Builtin) bind(c *Call, args []Value, names []string) {
	c.Args = slices.Grow(c.inline[:0], len(b.params))[:len(b.params)]
	positional := len(args) - len(names)
	if b.keywords {
		c.Keywords = new(Dict)
		for i, name := range names {
			c.Keywords.Put(c.Thread, Str(name), args[positional+i])
		}
		args, names = args[:positional], nil
	}
	if b.variadic >= 0 && positional > b.variadic {
		c.Rest = slices.Clone(args[b.variadic:positional])
		args = slices.Concat(args[:b.variadic], args[positional:])
	}
	Bind(b.Signature, b.params, c.Args, args, names)
	for i := range b.required {
		if c.Args[i] == nil {
			Fail(TypeError, "%s needs its argument %s", b.Signature, b.params[i])
		}
	}
	if b.Observes && len(c.Args) > 0 {
		if _, ok := c.Args[0].(*Observation); !ok {
			Fail(TypeError, "%s must be given the expression itself, as in %s(G >= H)", b.name, b.name)
		}
	}
}

// Bind puts arguments into the slots of their parameters, which start out nil.
func Bind(signature string, params []string, slots, args []Value, names []string) {
	positional := len(args) - len(names)
	if positional > len(params) {
		Fail(TypeError, "%s takes at most %s, not %d", signature, Count(len(params), "argument"), positional)
	}
	copy(slots, args[:positional])
	for i, name := range names {
		slot := slices.Index(params, name)
		if slot < 0 {
			Fail(TypeError, "%s has no argument %s%s", signature, name, Suggest(name, params))
		}
		if slots[slot] != nil {
			Fail(TypeError, "%s is given its argument %s twice", signature, name)
		}
		slots[slot] = args[positional+i]
	}
}

// Count is "1 item" or "2 items".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// A Bound is a method with its receiver.
type Bound struct {
	Self   Value
	Method *Builtin
}

// Type implements Value.
func (Bound) Type() string { return "function" }

// Repr implements Value.
func (b Bound) Repr(*Thread) string {
	return "<method " + b.Self.Type() + "." + b.Method.Signature + ">"
}

// Params lists the method's parameters.
func (b Bound) Params() []string { return b.Method.params }

// Call implements Callable.
func (b Bound) Call(t *Thread, args []Value, names []string) Value {
	return b.Method.CallOn(t, b.Self, args, names)
}
