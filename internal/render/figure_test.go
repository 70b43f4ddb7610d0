package render

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/misere-cgt/misere/internal/cgt/census"
	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/formtest"
	"github.com/misere-cgt/misere/internal/cgt/notation"
	"github.com/misere-cgt/misere/internal/cgt/universe"
	"github.com/misere-cgt/misere/internal/needs"
	"github.com/misere-cgt/misere/internal/render/scene"
	"github.com/misere-cgt/misere/internal/text"
)

const hostile = `\input{x} $a_b^c$ 50% #1 & ~ {0|1} </text><b> "]]>" -- ^^5c misère ■·𝒫 α≥β 博弈 ` + "\x00\x1b\xff\ufffe"

// specimens has a figure of each kind, with text that every format could take for markup.
func specimens(w *form.Work) []*Figure {
	look, words := Look{Title: hostile}, Words(hostile)
	chart := ChartOptions{Look: look, XLabel: words, YLabel: Words("#&_")}
	groups := Groups{Title: words}
	counts := map[Tally]int{}
	var series []Series
	for i := range maxGroups {
		groups.Names, counts[Tally{i % 3, i % 2, i}] = append(groups.Names, Words(fmt.Sprint("%", i))), i+1
		series = append(series, Series{groups.Names[i], []float64{1e-9, 2, 1e40}, []float64{float64(i), -3e8, math.NaN()}})
	}
	diagram := byOutcome(w, universe.D, Automatic)
	diagram.Look = look
	var boards []Panel
	for _, p := range positions() {
		boards = append(boards, Panel{Position: p})
	}
	g := formtest.Parse(w, "{tomb,0,*,*+*|~1,{0|0,1}}")
	return []*Figure{
		Tree(w, []Panel{{Game: g, Reductions: universe.D, Caption: words}, {Game: twoByThree(w)}}, TreeOptions{Look: look, Winning: true}),
		Tree(w, []Panel{{Game: g}}, TreeOptions{Look: Look{hostile, true}, Shared: true, Labels: Outcomes}),
		Tree(w, boards, TreeOptions{Look: look, Depth: new(0)}),
		Hasse(w, form.Must(census.Members(w, universe.D, 2)), diagram),
		Bars(w, counts, BarOptions{ChartOptions: chart, Groups: groups, Series: []Label{text.Of(text.Universe, "M"), Words("$")}, Stacked: true}),
		Crosstab(w, map[[2]int]int{{1, 0}: 5, {2, 2}: 100}, chart),
		Plot(w, series, PlotOptions{ChartOptions: chart, LogX: true}),
	}
}

// svgText parses an SVG, and returns its text. It fails on a reference that leads nowhere.
func svgText(t rapid.TB, svg []byte) (text string) {
	defined, decoder := map[string]bool{}, xml.NewDecoder(bytes.NewReader(svg))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return text
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.CharData:
			text += string(token)
		case xml.StartElement:
			for _, a := range token.Attr {
				if a.Name.Local == "href" && !defined[a.Value] || strings.Contains(a.Value, "NaN") {
					t.Fatalf("bad attribute %v", a)
				}
				defined["#"+a.Value] = defined["#"+a.Value] || a.Name.Local == "id"
			}
		}
	}
}

func TestSVGIsWellFormed(t *testing.T) {
	w := formtest.Work(t, 1)
	for _, f := range specimens(w) {
		if !strings.Contains(svgText(t, f.Export(w, ".svg", 0, 0)), text.Clean(hostile)) {
			t.Errorf("the SVG of %q lost its title", f)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		f, _ := randomTree(t, w)
		svgText(t, f.Export(w, ".svg", 0, 0))
	})
}

// run runs a program in dir.
func run(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	needs.Programs(t, program)
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir = dir
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out[max(0, len(out)-1500):])
	}
	return string(out)
}

func write(t *testing.T, dir, name string, data []byte) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
		t.Fatal(err)
	}
}

// pdflatex compiles a file, as for an author who has set up every character: titles here are random text.
func pdflatex(t *testing.T, dir, name string) string {
	t.Helper()
	return run(t, dir, "pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "-jobname="+strings.TrimSuffix(name, ".tex"),
		`\makeatletter\def\UTFviii@undefined@err#1{X}\makeatother\input{`+name+"}")
}

func TestExtraTeXCompiles(t *testing.T) {
	w, dir := formtest.Work(t, 1), t.TempDir()
	figures := specimens(w)
	for seed := range 8 {
		figures = append(figures, rapid.Custom(func(t *rapid.T) *Figure { f, _ := randomTree(t, w); return f }).Example(seed))
	}
	figures = append(figures, Tree(w, []Panel{{Game: w.Integer(900)}}, TreeOptions{MaxNodes: 1000})) // taller than TeX's longest length
	deep, _ := notation.Spell(w, w.Waiting(300), notation.Longest)
	paper := `\documentclass{article}\usepackage{tikz,amssymb}\begin{document}` + "\n$" + text.Of(text.Game, deep).MathTeX() + "$\n\n" + hostileTable(w).Tabular(w)
	for i, f := range figures {
		width := 200 * 72 / 72.27
		if i == len(figures)-1 {
			width = 0
		}
		write(t, dir, fmt.Sprint("f", i, ".tex"), f.Export(w, ".tex", width, 0))
		paper += fmt.Sprintf(`\setbox0\hbox{\input{f%d}\unskip}\typeout{width \the\wd0}`+"\n", i)
	}
	write(t, dir, "paper.tex", []byte(paper+`\end{document}`))
	log := pdflatex(t, dir, "paper.tex")
	if n := len(regexp.MustCompile(`width (199\.9|200\.0)`).FindAllString(log, -1)); n != len(figures)-1 {
		t.Errorf("%d of %d pictures have the stated width:\n%s", n, len(figures)-1, log)
	}
	if log := pdflatex(t, dir, "f0.tex"); !strings.Contains(log, "(1 page") {
		t.Errorf("a picture on its own is not one page:\n%s", log)
	}
	if text := run(t, dir, "pdftotext", "f0.pdf", "-"); !strings.Contains(text, `\input{x} $a`) || !strings.Contains(text, "{0|1} </text><b>") {
		t.Errorf("TeX took the title for markup:\n%s", text)
	}
}

// darkness is the mean ink in each square of a coarse grid.
func darkness(picture image.Image) (grid [8][8]float64) {
	size := picture.Bounds().Size()
	for y := range size.Y {
		for x := range size.X {
			r, g, b, _ := picture.At(x, y).RGBA()
			grid[8*y/size.Y][8*x/size.X] += (1 - float64(r+g+b)/(3*0xffff)) * 64 / float64(size.X*size.Y)
		}
	}
	return grid
}

// Poppler, an independent reader, must find the text of each PDF and draw what the PNG shows.
func TestExtraPDFAgreesWithPNG(t *testing.T) {
	w, dir := formtest.Work(t, 1), t.TempDir()
	for i, f := range specimens(w) {
		write(t, dir, "f.pdf", f.Export(w, ".pdf", 216, 0))
		if text := run(t, dir, "pdftotext", "f.pdf", "-"); !strings.Contains(text, "■·𝒫") || strings.Contains(text, "Error") {
			t.Errorf("figure %d reads:\n%s", i, text)
		}
		if complaint := run(t, dir, "pdftoppm", "-r", "250", "-png", "-singlefile", "f.pdf", "f"); complaint != "" {
			t.Error(complaint)
		}
		ours := form.Must(png.Decode(bytes.NewReader(f.Export(w, ".png", 216, 250))))
		if ours.Bounds().Dx() != 750 {
			t.Errorf("3 inches at 250 dpi gave %d pixels", ours.Bounds().Dx())
		}
		got, want := darkness(ours), darkness(form.Must(png.Decode(bytes.NewReader(form.Must(os.ReadFile(filepath.Join(dir, "f.png")))))))
		for y := range got {
			for x := range got[y] {
				if math.Abs(got[y][x]-want[y][x]) > 0.012+0.2*want[y][x] {
					t.Errorf("figure %d, square %d,%d: the PNG has %.3f of ink and the PDF %.3f", i, x, y, got[y][x], want[y][x])
				}
			}
		}
	}
}

func TestSameBytesFromAnotherStore(t *testing.T) {
	a, b := formtest.Work(t, 1), formtest.Work(t, 2)
	form.Must(census.Members(b, universe.M, 2)) // so that forms get other numbers
	others := specimens(b)
	for i, f := range specimens(a) {
		for _, extension := range []string{".svg", ".pdf", ".png", ".tex"} {
			if !bytes.Equal(f.Export(a, extension, 250, 72), others[i].Export(b, extension, 250, 72)) {
				t.Errorf("figure %d differs as %s", i, extension)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	w := formtest.Work(t, 1)
	f := Tree(w, []Panel{{Game: w.Integer(30)}}, TreeOptions{})
	for want, call := range map[string]func(){
		"dpi must lie between":    func() { f.Export(w, ".png", 0, 1e9) },
		"and this is NaN":         func() { f.Export(w, ".png", 0, math.NaN()) },
		"at most 50000000 pixels": func() { f.Export(w, ".png", 0, 2400) },
		"width must lie between":  func() { f.Export(w, ".svg", 1e9, 0) },
		"points high":             func() { f.Export(w, ".pdf", 13_000, 0) },
		`not as ".dot"`:           func() { f.Export(w, ".dot", 0, 0) },
		"at most 500 characters":  func() { Tree(w, []Panel{{}}, TreeOptions{Look: Look{Title: strings.Repeat("a", 501)}}) },
		"at most 400 days":        func() { Bars(w, map[Tally]int{{Day: 0}: 1, {Day: 9999}: 1}, BarOptions{}) },
		"one is +Inf":             func() { Plot(w, []Series{{Xs: []float64{1}, Ys: []float64{math.Inf(1)}}}, PlotOptions{}) },
	} {
		if err := form.Catch(func() error { call(); return nil }); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestInterruptStopsEveryFormat(t *testing.T) {
	w := formtest.Work(t, 1)
	f := Tree(w, []Panel{{Game: twoByThree(w)}}, TreeOptions{})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, extension := range []string{".svg", ".pdf", ".png", ".tex"} {
		if err := form.Do(ctx, w.Store, func(w *form.Work) error { f.Export(w, extension, 0, 0); return nil }); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", extension, err)
		}
	}
}

func TestPaletteSurvivesGreyscale(t *testing.T) {
	for i, a := range scene.Palette {
		for _, b := range scene.Palette[:i] {
			if math.Abs(float64(a.Greyed().R)-float64(b.Greyed().R)) < 28 {
				t.Errorf("%s and %s print alike", a.Name, b.Name)
			}
		}
	}
}

func TestSVGTellsALetterFromAnOutcome(t *testing.T) {
	w := formtest.Work(t, 1)
	f := Tree(w, []Panel{{Caption: Words("L")}, {Caption: Outcome(form.L)}}, TreeOptions{})
	svg := string(f.Export(w, ".svg", 0, 0))
	uses := regexp.MustCompile(`href="#(t\w+)"[^>]*/><text [^>]*>L<`).FindAllStringSubmatch(svg, -1)
	if len(uses) != 2 || uses[0][1] == uses[1][1] {
		t.Errorf("the two captions are drawn by %q", uses)
	}
}
