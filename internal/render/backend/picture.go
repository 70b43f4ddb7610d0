package backend

import (
	"fmt"
	"strings"

	"github.com/misere-cgt/misere/internal/render/scene"
)

// Picture is for a small scene of lines, discs and letters in running text. It draws in LaTeX's own picture environment,
// which needs no package and has no colours: a dark disc is filled, a pale one without a rim is left out, and any other shape is an outline.
func Picture(p Page) string {
	var b strings.Builder
	at := func(q scene.Point) string {
		return "(" + decimal(q.X-p.Bounds.Min.X, 1) + "," + decimal(p.Bounds.Max.Y-q.Y, 1) + ")"
	}
	stroke := func(path *scene.Path) {
		for _, q := range quadratics(path) { // \line has only a few slopes
			b.WriteString(`\qbezier` + at(q[0]) + at(q[1]) + at(q[2]))
		}
	}
	fmt.Fprintf(&b, `\setlength{\unitlength}{1pt}\begin{picture}(%s,%s)`, num(p.Bounds.Width()), num(p.Bounds.Height()))
	for _, item := range p.Items {
		switch item := item.(type) {
		case *scene.Path:
			stroke(item)
		case *scene.Node:
			const largestCircle = 15 // beyond which \circle has only a few sizes
			switch {
			case item.Line == nil && item.Fill.Ink() == scene.White:
				fmt.Fprintf(&b, `\put%s{\circle*{%s}}`, at(item.At), num(item.W))
			case item.Stroke.None():
			case item.Round() && item.W <= largestCircle:
				fmt.Fprintf(&b, `\put%s{\circle{%s}}`, at(item.At), num(item.W))
			default:
				stroke(item.Outline())
			}
			if item.Line != nil {
				size := `\tiny`
				if item.Size > scene.TinySize {
					size = `\footnotesize`
				}
				fmt.Fprintf(&b, `\put%s{\makebox(0,0){%s %s}}`, at(item.At), size, item.Line.Label.TeX())
			}
		}
	}
	return b.String() + `\end{picture}`
}

// quadratics follows a path by curves that each have a start, a handle and an end. Each meets the path at its ends and in its middle.
func quadratics(path *scene.Path) (curves [][3]scene.Point) {
	points := path.Points
	through := func(from, middle, to scene.Point) {
		curves = append(curves, [3]scene.Point{from, from.Towards(to, 0.5).Towards(middle, 2), to})
	}
	line := func(from, to scene.Point) { curves = append(curves, [3]scene.Point{from, from.Towards(to, 0.5), to}) }
	for i := 0; path.Curved && i+3 < len(points); i += 3 {
		on := func(t float64) scene.Point { return scene.OnCubic(points[i:], t) }
		through(on(0), on(0.25), on(0.5))
		through(on(0.5), on(0.75), on(1))
	}
	for i := 0; !path.Curved && i+1 < len(points); i++ {
		line(points[i], points[i+1])
	}
	if last := points[len(points)-1]; path.Closed && last != points[0] {
		line(last, points[0])
	}
	return curves
}
