package value

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// MaxText bounds a string, in bytes.
const MaxText = 10_000_000

// CheckText refuses a string of n bytes if that is too long.
func CheckText(n int) {
	if n > MaxText {
		Fail(LimitError, "a string may be at most %d bytes long", MaxText)
	}
}

// A Str is a string, indexed by code point.
type Str string

// Type implements Value.
func (Str) Type() string { return "str" }

// Repr quotes s as Python does.
func (s Str) Repr(*Thread) string {
	double := strconv.Quote(string(s))
	if strings.Contains(string(s), "'") && !strings.Contains(string(s), `"`) {
		return double
	}
	return "'" + singleQuotes.Replace(double[1:len(double)-1]) + "'"
}

var singleQuotes = strings.NewReplacer(`\\`, `\\`, `\"`, `"`, `'`, `\'`)

// Len implements Sized.
func (s Str) Len(*Thread) int { return utf8.RuneCountInString(string(s)) }

// Index implements Indexable.
func (s Str) Index(t *Thread, key Value) Value {
	n := s.Len(t)
	i := Place(s, key, n)
	if n == len(s) {
		return s[i : i+1]
	}
	return Str([]rune(s)[i])
}

// Iterate implements Iterable.
func (s Str) Iterate(*Thread) Iterator {
	return func() Value {
		if s == "" {
			return nil
		}
		_, size := utf8.DecodeRuneInString(string(s))
		first := s[:size]
		s = s[size:]
		return first
	}
}

// Has implements Container.
func (s Str) Has(_ *Thread, x Value) bool {
	part, ok := AsStr(x)
	if !ok {
		Fail(TypeError, "only a string can be in a string, not %s", A(x))
	}
	return strings.Contains(string(s), string(part))
}

// Binary implements Operand.
func (s Str) Binary(_ *Thread, op string, y Value, _ bool) Value {
	if y, ok := y.(Str); ok && op == "+" {
		CheckText(len(s) + len(y))
		return s + y
	}
	return nil
}

// AsStr accepts a string, or an outcome as the string that it equals.
func AsStr(x Value) (Str, bool) {
	if o, ok := x.(Outcome); ok {
		return Str(o.Repr(nil)), true
	}
	s, ok := x.(Str)
	return s, ok
}

// Text is str(x): what print shows.
func (t *Thread) Text(x Value) string {
	if s, ok := x.(Str); ok {
		return string(s)
	}
	return t.repr(x)
}
