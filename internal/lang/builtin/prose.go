package builtin

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/reason"
	"github.com/misere-cgt/misere/internal/lang/value"
	"github.com/misere-cgt/misere/render"
)

// prose is the text of a reason or a quotient.
type prose []reason.Line

// proseGameText is the most characters that a game may take within a sentence.
const proseGameText = 400

// proseLabel sets a span. Mathematics comes out as its plain text.
func proseLabel(w *form.Work, s reason.Span) render.Label {
	switch s.Kind {
	case reason.Game:
		g := s.Game.ID()
		if l := render.Game(w, g); utf8.RuneCountInString(l.String()) <= proseGameText && !strings.HasPrefix(l.String(), "<") {
			return l
		}
		subpositions, _ := w.Size(g)
		return render.Words(fmt.Sprintf("<game born on day %d, with %d subpositions>", w.Birthday(g), subpositions))
	case reason.Outcome:
		o, _ := value.AsOutcome(value.Str(s.Text))
		return render.Outcome(o)
	case reason.Universe:
		return render.Universe(s.Text)
	}
	return render.Words(s.Text)
}

// write sets each line with span, and wraps it with line.
func (p prose) write(w *form.Work, span func(reason.Span, render.Label) string, line func(depth int, text string) string) string {
	lines := make([]string, len(p))
	for i, l := range p {
		var text strings.Builder
		for _, s := range l.Phrase {
			w.Poll()
			text.WriteString(span(s, proseLabel(w, s)))
		}
		lines[i] = line(l.Depth, text.String())
	}
	return strings.Join(lines, "\n")
}

func (p prose) text(w *form.Work) string {
	return p.write(w,
		func(_ reason.Span, l render.Label) string { return l.String() },
		func(depth int, text string) string { return strings.Repeat("  ", depth) + text })
}

// The marks of reason.Math: a barred or plain variable, and what is raised or lowered after it.
var mathVariable = regexp.MustCompile(`(~?)([A-Za-z])(?:\^([LR]+)|_([0-9]+))?`)

// setMath rewrites each variable with variable, and the signs between them with signs.
func setMath(text string, signs func(string) string, variable func(barred bool, letter, raised, lowered string) string) string {
	var b strings.Builder
	between := mathVariable.Split(text, -1)
	for i, m := range mathVariable.FindAllStringSubmatch(text, -1) {
		b.WriteString(signs(between[i]) + variable(m[1] != "", m[2], m[3], m[4]))
	}
	return b.String() + signs(between[len(between)-1])
}

// html needs no MathJax and no script, so it survives an untrusted notebook and an offline export.
func (p prose) html(w *form.Work) string {
	signs := func(text string) string { return render.Words(strings.ReplaceAll(text, "-", "−")).HTML() }
	variable := func(barred bool, letter, raised, lowered string) string {
		text := "<i>" + letter + "</i>"
		if barred {
			text = `<span style="font-size:0px">~</span><span style="text-decoration:overline">` + text + "</span>"
		}
		if raised != "" {
			return text + "<sup><i>" + raised + "</i></sup>"
		} else if lowered != "" {
			return text + "<sub>" + lowered + "</sub>"
		}
		return text
	}
	return `<div class="tex2jax_ignore mathjax_ignore">` + "\n" + p.write(w, func(s reason.Span, l render.Label) string {
		switch s.Kind {
		case reason.Math:
			return `<span style="font-family:serif;font-size:1.15em">` + setMath(s.Text, signs, variable) + "</span>"
		case reason.Code:
			return "<code>" + l.HTML() + "</code>"
		}
		return l.HTML()
	}, func(depth int, text string) string {
		return fmt.Sprintf(`<p style="margin:0 0 0.3em %dem;text-align:left">%s</p>`, 2*depth, text)
	}) + "\n</div>"
}

var texSigns = strings.NewReplacer("≥", `\geq `, "≱", `\ngeq `, "≡", `\equiv `, "≢", `\not\equiv `, "·", `\cdot `)

// tex is for TeX's text mode.
func (p prose) tex(w *form.Work) string {
	variable := func(barred bool, letter, raised, lowered string) string {
		if barred {
			letter = `\overline{` + letter + "}"
		}
		if raised != "" {
			return letter + "^{" + raised + "}"
		} else if lowered != "" {
			return letter + "_{" + lowered + "}"
		}
		return letter
	}
	return `{\providecommand{\mathscr}{\mathcal}\raggedright` + "\n" + p.write(w, func(s reason.Span, l render.Label) string {
		switch s.Kind {
		case reason.Math: // the empty groups give a sign at either end its spacing
			return "${}" + setMath(s.Text, texSigns.Replace, variable) + "{}$"
		case reason.Code:
			return `\texttt{` + l.TeX() + "}"
		}
		return l.TeX()
	}, func(depth int, text string) string {
		return fmt.Sprintf(`{\leftskip=%dem\relax %s\par}`, 2*depth, text)
	}) + "\n}\n"
}

// proseBundle offers HTML, which notebooks prefer, and LaTeX for nbconvert's PDF export.
func proseBundle(html, tex string) value.Bundle {
	return value.Bundle{"text/html": {Data: []byte(html)}, "text/latex": {Data: []byte(tex)}}
}
