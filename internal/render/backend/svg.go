package backend

import (
	"bytes"
	"fmt"
	"hash/fnv"
	"html"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/render/scene"
	"github.com/misere-cgt/misere/internal/render/typeset"
	"github.com/misere-cgt/misere/internal/text"
)

// SVG draws type as outlines, so that it needs no font, over unpainted text that can
// be searched and copied. Each glyph and each label is defined once.
func SVG(w *form.Work, p Page) []byte {
	s := svg{defined: map[string]bool{}}
	for _, item := range p.Items {
		w.Tick()
		switch item := item.(type) {
		case *scene.Path:
			s.path(item)
		case *scene.Node:
			s.box(item)
			if item.Line != nil {
				s.labels = append(s.labels, item.Text())
			}
		case *scene.Text:
			s.labels = append(s.labels, item)
		}
	}
	for _, t := range s.labels { // nothing is ever drawn over type
		w.Tick()
		s.text(t)
	}

	var out bytes.Buffer
	width, height := p.Size()
	box := p.Bounds
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%spt" height="%spt" viewBox="%s %s %s" role="img">`+"\n",
		num(width), num(height), pair(box.Min), num(box.Width()), num(box.Height()))
	fmt.Fprintf(&out, "<title>%s</title>\n<defs>\n%s</defs>\n", xmlText(p.Description), s.defs.Bytes())
	fmt.Fprintf(&out, `<g fill="#fff" stroke-linecap="round" stroke-linejoin="round" font-family="'STIX Two Text','Times New Roman',serif">`+"\n"+
		`<g><rect x="%s" y="%s" width="%s" height="%s"/>`+"\n%s</g></g>\n</svg>\n",
		num(box.Min.X), num(box.Min.Y), num(box.Width()), num(box.Height()), s.body.Bytes())
	return out.Bytes()
}

type svg struct {
	defs, body bytes.Buffer
	defined    map[string]bool
	labels     []*scene.Text
	current    scene.Style
}

func xmlText(s string) string { return html.EscapeString(text.Clean(s)) }

func svgColour(c scene.Colour) string {
	if c.None() {
		return "none"
	}
	return c.Hex()
}

// style starts a new group whenever the style changes.
func (s *svg) style(style scene.Style) {
	if style == s.current {
		return
	}
	s.current = style
	fmt.Fprintf(&s.body, `</g><g fill="%s"`, svgColour(style.Fill))
	if !style.Stroke.None() {
		fmt.Fprintf(&s.body, ` stroke="%s" stroke-width="%s"`, svgColour(style.Stroke), num(style.Width))
	}
	if style.Dash[0] > 0 {
		fmt.Fprintf(&s.body, ` stroke-dasharray="%s %s"`, num(style.Dash[0]), num(style.Dash[1]))
	}
	s.body.WriteString(">")
}

func (s *svg) path(p *scene.Path) {
	s.style(p.Style)
	s.body.WriteString(`<path d="M`)
	for i, point := range p.Points {
		if i == 1 && p.Curved {
			s.body.WriteByte('C')
		} else if i > 0 {
			s.body.WriteByte(' ')
		}
		s.body.WriteString(pair(point))
	}
	if p.Closed {
		s.body.WriteByte('Z')
	}
	s.body.WriteString(`"/>`)
}

func (s *svg) box(n *scene.Node) {
	if !visible(n.Style) {
		return
	}
	s.style(n.Style)
	if n.Round() {
		fmt.Fprintf(&s.body, `<circle cx="%s" cy="%s" r="%s"/>`, num(n.At.X), num(n.At.Y), num(n.Radius))
		return
	}
	corner := n.Bounds().Min
	fmt.Fprintf(&s.body, `<rect x="%s" y="%s" width="%s" height="%s" rx="%s"/>`, num(corner.X), num(corner.Y), num(n.W), num(n.H), num(n.Radius))
}

func (s *svg) text(t *scene.Text) {
	s.style(scene.Style{Fill: t.Colour})
	start := t.Place(0, 0)
	place := fmt.Sprintf(`x="%s" y="%s"`, num(start.X), num(start.Y))
	if t.Turned {
		place += fmt.Sprintf(` transform="rotate(-90 %s)"`, pair(start))
	}
	words := xmlText(t.Label.String())
	if t.Missing { // the viewer's own fonts may have what ours lacks
		fmt.Fprintf(&s.body, `<text %s font-size="%s" textLength="%s">%s</text>`, place, num(t.Size), num(float64(t.Width)*t.Size/typeset.Em), words)
		return
	}
	fmt.Fprintf(&s.body, `<use xlink:href="#%s" %s/><text %s font-size="%s" fill="none">%s</text>`, s.define(t), place, place, num(t.Size), words)
}

// define names a label after what it draws, so that names agree between figures on one web page.
func (s *svg) define(t *scene.Text) string {
	var group bytes.Buffer
	for _, g := range t.Glyphs {
		switch {
		case len(g.Outline) == 0:
		case g.Scale == 1:
			fmt.Fprintf(&group, `<use xlink:href="#%s" x="%d"/>`, s.glyph(g.Glyph), g.X)
		default:
			fmt.Fprintf(&group, `<use xlink:href="#%s" transform="translate(%d %d) scale(%s)"/>`, s.glyph(g.Glyph), g.X, g.Y, decimal(g.Scale, 3))
		}
	}
	for _, bar := range t.Bars {
		fmt.Fprintf(&group, `<path d="M%d %dH%dv%dH%dz"/>`, bar[0], typeset.BarTop, bar[1], typeset.BarThickness, bar[0])
	}
	drawing := fmt.Sprintf(`transform="scale(%s)">%s`, decimal(t.Size/typeset.Em, 5), group.Bytes())
	hash := fnv.New64a()
	fmt.Fprint(hash, drawing)
	id := fmt.Sprintf("t%012x", hash.Sum64()>>8)
	if !s.defined[id] {
		s.defined[id] = true
		fmt.Fprintf(&s.defs, `<g id="%s" %s</g>`, id, drawing)
	}
	return id
}

func (s *svg) glyph(g *typeset.Glyph) string {
	id := fmt.Sprintf("u%x", g.Rune)
	if s.defined[id] {
		return id
	}
	s.defined[id] = true
	fmt.Fprintf(&s.defs, `<path id="%s" d="`, id)
	var at [2]int
	for _, segment := range g.Outline {
		command := "l"
		if segment.Move {
			command = "m"
		} else if len(segment.Points) == 3 {
			command = "c"
		}
		for _, p := range segment.Points {
			fmt.Fprintf(&s.defs, "%s%d %d", command, p[0]-at[0], p[1]-at[1])
			command = " "
		}
		at = segment.Points[len(segment.Points)-1]
	}
	s.defs.WriteString(`"/>`)
	return id
}
