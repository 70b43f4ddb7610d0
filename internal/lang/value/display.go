package value

import (
	"fmt"
	"maps"
	"strings"
)

// maxShown bounds the text that a collection shows, in bytes.
const maxShown = 100_000

// Present returns x in the formats that the front end can show.
func (t *Thread) Present(x Value) Bundle {
	t.pins++
	bundle := Bundle{}
	text, whole := t.print(x, maxShown)
	if !whole {
		text = cutOff(t, x, text)
	}
	if !t.PlainText {
		if displayer, ok := x.(Displayer); ok {
			maps.Copy(bundle, displayer.Display(t))
		} else if tex := t.typeset(x, len(text)); tex != "" {
			bundle["text/latex"] = Content{Data: []byte("$" + tex + "$")}
		}
	}
	if _, ok := bundle["text/plain"]; !ok {
		bundle["text/plain"] = Content{Data: []byte(text)}
	}
	t.pins--
	return bundle
}

func cutOff(t *Thread, x Value, text string) string {
	switch x.(type) {
	case *List, *Tuple, *Set, *Dict, Str:
		return fmt.Sprintf("%s … <cut off: %s of length %d>", strings.ToValidUTF8(text[:maxShown], ""), A(x), x.(Sized).Len(t))
	}
	return text
}

// typeset returns the LaTeX of x, or "". A collection is typeset if it is short enough for a
// line, and holds some game and nothing but mathematics.
func (t *Thread) typeset(x Value, length int) string {
	if x, ok := x.(Typeset); ok {
		return x.LaTeX(t)
	}
	const line = 120
	if length > line {
		return ""
	}
	games := false
	tex, ok := t.Typeset(x, func(leaf Value) string {
		games = games || isGame(leaf)
		return leaf.(Typeset).LaTeX(t)
	})
	if !ok || !games {
		return ""
	}
	return tex
}

// Typeset returns the LaTeX of numbers, of Typeset values as leaf spells them, and of
// lists and tuples of these. For anything else, ok is false.
func (t *Thread) Typeset(x Value, leaf func(Value) string) (tex string, ok bool) {
	ok = true
	tex, whole := Printer{
		Leaf: func(x Value) string {
			switch x := x.(type) {
			case *Rat:
				sign, fraction := "", x.Repr(t)
				if fraction[0] == '-' {
					sign, fraction = "-", fraction[1:]
				}
				return sign + `\frac{` + strings.Replace(fraction, "/", "}{", 1) + "}"
			case Int, *BigInt:
				return x.Repr(t)
			}
			if _, typeset := x.(Typeset); typeset {
				return leaf(x)
			}
			ok = false
			return ""
		},
		Cycle: func(Value) string { ok = false; return "" },
		Limit: MaxText,
		Opens: func(x Value, _ int) bool { _, sequence := Sequence(x); return sequence },
	}.Print(t, x)
	return tex, ok && whole
}
