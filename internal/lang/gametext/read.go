// Package gametext reads a game from text as others write it: our own printed forms, the
// LaTeX of papers, and the values that CGSuite prints.
package gametext

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/lang/syntax"
)

// signs maps each spelling to one ASCII sign. A spelling stands before its prefixes.
// The tombstone is #, and a bar over what follows is ~.
var signs = strings.NewReplacer(
	`\{`, "[", `\}`, "]", `\lbrace`, "[", `\rbrace`, "]",
	`\left`, "", `\right`, "", `\middle`, "", `\bigl`, "", `\bigr`, "", `\bigm`, "", `\big`, "",
	`\,`, "", `\;`, "", `\:`, "", `\!`, "", `\ `, "", `\(`, "", `\)`, "", "$", "", "\ufeff", "",
	`\mid`, "|", `\vert`, "|", `\|`, "||", `\Vert`, "||", `\parallel`, "||", "∣", "|", "‖", "||", "∥", "||",
	`\cdot`, ".", "·", ".", "⋅", ".", `\ast`, "*", `\star`, "*", "∗", "*", "−", "-", "–", "-", "∼", "~",
	`\blacksquare`, "#", "tomb", "#", "■", "#", "∎", "#",
	`\Sigma^L`, "#", `\Sigma^R`, "#", `\Sigma^{L}`, "#", `\Sigma^{R}`, "#",
	`\overline`, "~", `\bar`, "~", `\pm`, "+-", "±", "+-", `\frac`, "F", `\tfrac`, "F", `\dfrac`, "F",
	`\uparrow`, "^", `\downarrow`, "v", `\Uparrow`, "^^", `\Downarrow`, "vv", "↑", "^", "↓", "v", "⇑", "^^", "⇓", "vv", "up", "^", "down", "v",
)

var (
	barred   = regexp.MustCompile(`(?:\d[\x{304}\x{305}])+`)
	fraction = regexp.MustCompile(`F(?:\{(\d+)\}|(\d))(?:\{(\d+)\}|(\d))`)
	group    = regexp.MustCompile(`\{([*.#^v])\}`) // TeX's, to keep a sign from being spaced as an operator
	// name is CGSuite's number, ups and nimber, as in -1/2^3*2.
	name = regexp.MustCompile(`^(-?\d{1,9}(?:/\d{1,18})?)?(?:(\^+|v+)(\d{0,9}))?(?:(\*)(\d{0,9}))?`)
)

// plain rewrites text in ASCII, with braces for forms and parentheses for grouping.
func plain(text string) string {
	tex := strings.Contains(text, `\`)
	if tex {
		text = strings.ReplaceAll(text, "~", "") // a space
	}
	text = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, signs.Replace(text))
	if strings.ContainsAny(text, "\u0304\u0305") {
		text = barred.ReplaceAllStringFunc(text, func(digits string) string {
			return "~" + strings.NewReplacer("\u0304", "", "\u0305", "").Replace(digits)
		})
	}
	if tex {
		text = strings.ReplaceAll(text, " ", "")
		text = group.ReplaceAllString(fraction.ReplaceAllString(text, "$1$2/$3$4"), "$1")
		text = strings.NewReplacer("{", "(", "}", ")", "[", "{", "]", "}").Replace(text)
	}
	return text
}

type reader struct {
	w     *form.Work
	rest  string
	depth int
}

// Read returns the form that text names. A sum, written with +, is left unsimplified.
func Read(w *form.Work, text string) (g form.ID, err error) {
	r := &reader{w: w, rest: plain(text)}
	err = form.Catch(func() error {
		if g = r.sum(); !r.at("") || r.rest != "" {
			r.fail("expected the end")
		}
		return nil
	})
	return g, err
}

func (r *reader) fail(problem string) {
	where := "at the end"
	if r.rest != "" {
		where = "at " + syntax.Brief(r.rest)
	}
	form.Fail(fmt.Errorf("this text is not a game: %s %s", problem, where))
}

func (r *reader) at(sign string) bool {
	r.w.Tick()
	r.rest = strings.TrimLeft(r.rest, " ")
	return strings.HasPrefix(r.rest, sign)
}

func (r *reader) accept(sign string) bool {
	found := r.at(sign)
	if found {
		r.rest = r.rest[len(sign):]
	}
	return found
}

func (r *reader) expect(sign string) {
	if !r.accept(sign) {
		r.fail("expected " + sign)
	}
}

func (r *reader) sum() form.ID {
	g := r.term()
	for {
		switch {
		case r.at("+-"):
			r.fail("a switch after a value is ambiguous: write its options out,")
		case r.accept("+"):
			g = r.w.Sum(g, r.term())
		case r.accept("-"):
			g = r.w.Sum(g, r.w.Conjugate(r.term()))
		default:
			return g
		}
	}
}

func (r *reader) term() (g form.ID) {
	if r.depth++; r.depth > form.MaxBirthday {
		form.Fail(form.LimitError(fmt.Sprintf("a game's text may be nested at most %d deep", form.MaxBirthday)))
	}
	switch {
	case r.accept("+-"):
		g = r.switched()
	case r.accept("~"), !startsNumber(r.rest) && r.accept("-"):
		g = r.w.Conjugate(r.term())
	case r.accept("("):
		g = r.sum()
		r.expect(")")
	case r.accept("{"):
		g = r.braced()
	default:
		g = r.named()
	}
	r.depth--
	return g
}

func startsNumber(text string) bool { return len(text) > 1 && '0' <= text[1] && text[1] <= '9' }

// switched reads what follows ±: one game, or CGSuite's list of them.
func (r *reader) switched() form.ID {
	var left, right []form.ID
	if r.accept("(") {
		left = r.side().options
		r.expect(")")
	} else {
		left = []form.ID{r.term()}
	}
	for _, g := range left {
		right = append(right, r.w.Conjugate(g))
	}
	return r.w.Of(left, right)
}

type side struct {
	options   []form.ID
	tombstone bool
}

func (r *reader) side() (s side) {
	if r.accept(".") || r.at("|") || r.at("}") {
		return s
	}
	for more := true; more; more = r.accept(",") {
		if r.accept("#") {
			s.tombstone = true
		} else {
			s.options = append(s.options, r.sum())
		}
	}
	return s
}

func (r *reader) braced() form.ID {
	sides := []side{r.side()}
	var bars []int
	for r.at("|") {
		after := strings.TrimLeft(r.rest, "|")
		bars, r.rest = append(bars, len(r.rest)-len(after)), after
		sides = append(sides, r.side())
	}
	if bars == nil {
		r.fail("expected |")
	}
	g := r.split(sides, bars).options[0]
	r.expect("}")
	return g
}

// split joins sides at their longest bar.
func (r *reader) split(sides []side, bars []int) side {
	if len(bars) == 0 {
		return sides[0]
	}
	i, tie := syntax.Loosest(bars)
	if tie > 0 {
		r.fail("two bars of one length are ambiguous, in the form that ends")
	}
	left, right := r.split(sides[:i+1], bars[:i]), r.split(sides[i+1:], bars[i+1:])
	g := r.w.Make(form.Shape{Options: [2][]form.ID{left.options, right.options}, Tombstone: [2]bool{left.tombstone, right.tombstone}})
	return side{options: []form.ID{g}}
}

func (r *reader) named() form.ID {
	m := name.FindStringSubmatch(r.rest[:min(len(r.rest), 64)])
	if m[0] == "" {
		r.fail("expected a value")
	}
	x := new(big.Rat)
	if m[1] != "" {
		numerator, denominator, _ := strings.Cut(m[1], "/")
		if count(denominator, 1) == 0 {
			r.fail("division by zero")
		}
		x.SetFrac64(int64(count(numerator, 0)), int64(count(denominator, 1)))
	}
	if len(m[2]) > 1 && m[3] != "" {
		r.fail("expected one arrow before a count")
	}
	r.rest = r.rest[len(m[0]):]
	ups, star := count(m[3], len(m[2])), count(m[5], len(m[4]))
	if strings.HasPrefix(m[2], "v") {
		return r.w.Conjugate(numberUpStar(r.w, r.w.Conjugate(r.w.Number(x)), ups, star))
	}
	return numberUpStar(r.w, r.w.Number(x), ups, star)
}

func count(digits string, fallback int) int {
	if n, err := strconv.Atoi(digits); err == nil {
		return n
	}
	return fallback
}

// numberUpStar is the normal-play canonical form of x + n·↑ + *m, for a number x.
// With x = 0: ↑ + * is {0,*|0}, and otherwise n·↑ + *m is {0 | (n-1)·↑ + *(m xor 1)}.
// A number moves into the options unchanged (number translation).
func numberUpStar(w *form.Work, x form.ID, n, m int) form.ID {
	if m > form.MaxNimber {
		return w.Nim(m) // refused there
	}
	nimber := func(m int) form.ID {
		heaps := []form.ID{x}
		for range m {
			w.Poll()
			heaps = append(heaps, w.Of(heaps, heaps))
		}
		return heaps[m]
	}
	m ^= n & 1 // the nimber at the bottom of the chain
	g := nimber(m)
	for i := range n {
		if i == 0 && m == 0 {
			g = w.Of([]form.ID{x, nimber(1)}, []form.ID{x})
		} else {
			g = w.Of([]form.ID{x}, []form.ID{g})
		}
	}
	return g
}
