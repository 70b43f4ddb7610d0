package value

// A Question is a call of a built-in, or a comparison of games or universes.
type Question struct {
	// Name is the built-in's name, or the operator: "==", "!=", "<", "<=", ">", ">=", "===", "!==" or "in".
	// "not in" is recorded as "in".
	Name string
	// Args are a built-in's parameters in order, nil where left out, or an operator's two operands.
	Args []Value
	// Modulus is the universe in force, which is the argument U if that was given.
	Modulus Modulus
	// Answer is nil if the question raised an undecided error.
	Answer Value
}

// An Observation is what a built-in that Observes receives in place of its argument.
type Observation struct {
	// Source is the text of the expression.
	Source string
	// Value is its value, or nil if it raised Undecided.
	Value     Value
	Undecided *Error
	// Question is the last one answered, which is the outermost, or else the one left
	// undecided. It is nil if none was asked. Under "not", its Answer differs from Value.
	// Built-ins declared Plain, such as len and all, are not questions.
	Question *Question
}

// Type implements Value.
func (*Observation) Type() string { return "expression" }

// Repr implements Value.
func (o *Observation) Repr(*Thread) string { return o.Source }

// Observe evaluates an expression, and records the question that it asks.
func (t *Thread) Observe(source string, evaluate func() Value) *Observation {
	o := &Observation{Source: source}
	outer := t.observer
	t.observer = o
	o.Undecided = t.Decide(func() { o.Value = evaluate() })
	t.observer = outer
	return o
}

// ask records a question around its answering. Callers first check that there is an observer.
func (t *Thread) ask(name string, args []Value, answer func() Value) Value {
	q := &Question{Name: name, Args: args, Modulus: t.current()}
	t.observer.Question = q
	q.Answer = answer()
	t.observer.Question = q
	return q.Answer
}
