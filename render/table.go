package render

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/render/internal/label"
)

// Table is rows of equal length under a header, which may be nil.
type Table struct {
	Header []Label
	Rows   [][]Label
	// Omitted counts rows that were left out to keep the display short.
	Omitted int
}

// all is the header, if any, and the rows.
func (t Table) all() [][]Label {
	if t.Header == nil {
		return t.Rows
	}
	return append([][]Label{t.Header}, t.Rows...)
}

// flushRight reports, for each column, that it holds numbers and nothing else.
func (t Table) flushRight() []bool {
	all := t.all()
	if len(all) == 0 {
		return nil
	}
	right := make([]bool, len(all[0]))
	for i := range right {
		for _, row := range t.Rows {
			if len(row[i]) == 0 {
				continue
			}
			if right[i] = row[i].Is(label.Number); !right[i] {
				break
			}
		}
	}
	return right
}

func (t Table) omission() string { return "… and " + count(t.Omitted, "more row") }

// Text aligns the columns for a terminal.
func (t Table) Text(w *form.Work) string {
	const widest = 200 // one long cell must not pad every row
	right := t.flushRight()
	widths := make([]int, len(right))
	var cells [][]string
	for _, row := range t.all() {
		w.Poll()
		texts := make([]string, len(row))
		for i, cell := range row {
			texts[i] = label.Clean(cell.String())
			widths[i] = min(max(widths[i], uniseg.StringWidth(texts[i])), widest)
		}
		cells = append(cells, texts)
	}
	var lines []string
	for r, row := range cells {
		w.Poll()
		rules := make([]string, len(row))
		for i, text := range row {
			padding := strings.Repeat(" ", max(0, widths[i]-uniseg.StringWidth(text)))
			if row[i], rules[i] = text+padding, strings.Repeat("-", widths[i]); right[i] {
				row[i] = padding + text
			}
		}
		lines = append(lines, strings.TrimRight(strings.Join(row, "  "), " "))
		if r == 0 && t.Header != nil {
			lines = append(lines, strings.Join(rules, "  "))
		}
	}
	if t.Omitted > 0 {
		lines = append(lines, t.omission())
	}
	return strings.Join(lines, "\n")
}

// HTML is the table for a notebook. Its classes keep MathJax away from dollar signs in users' text.
func (t Table) HTML(w *form.Work) string {
	var b strings.Builder
	right := t.flushRight()
	b.WriteString(`<table class="tex2jax_ignore mathjax_ignore" style="margin-left:0">` + "\n")
	for r, row := range t.all() {
		w.Poll()
		tag, before, after := "td", "", ""
		if r == 0 && t.Header != nil {
			tag, before, after = "th", "<thead>", "</thead>"
		}
		b.WriteString(before + "<tr>")
		for i, cell := range row {
			style := "text-align:left"
			if right[i] {
				style = "text-align:right"
			}
			if !cell.Is(label.Words) { // on a second line, a conjugate's bar looks like an underline
				style += ";white-space:nowrap"
			}
			fmt.Fprintf(&b, `<%s style="%s">%s</%[1]s>`, tag, style, cell.HTML())
		}
		b.WriteString("</tr>" + after + "\n")
	}
	b.WriteString("</table>")
	if t.Omitted > 0 {
		b.WriteString("\n<p>" + t.omission() + "</p>")
	}
	return b.String()
}

// Tabular is the table for a paper. A tombstone needs amssymb.
func (t Table) Tabular(w *form.Work) string { return t.latex(w, "tabular") }

// Longtable is the table for nbconvert's LaTeX export, where it may run over several pages.
func (t Table) Longtable(w *form.Work) string { return t.latex(w, "longtable") }

func (t Table) latex(w *form.Work, environment string) string {
	var body strings.Builder
	for r, row := range t.all() {
		w.Poll()
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = cell.TeX()
		}
		body.WriteString(strings.Join(cells, " & ") + ` \\` + "\n")
		if r == 0 && t.Header != nil {
			body.WriteString(`\hline` + "\n")
		}
	}
	columns, omission := "", ""
	for _, right := range t.flushRight() {
		if right {
			columns += "r"
		} else {
			columns += "l"
		}
	}
	if t.Omitted > 0 {
		omission = Words(t.omission()).TeX() + "\n"
	}
	// The bars over conjugates need taller rows, and a document without mathrsfs gets calligraphic outcomes.
	return fmt.Sprintf(`{\renewcommand{\arraystretch}{1.25}\providecommand{\mathscr}{\mathcal}%%
\begin{%s}{%s}
\hline
%s\hline
\end{%[1]s}}
%[4]s`, environment, cmp.Or(columns, "l"), body.String(), omission)
}

// CSV is the table for a spreadsheet. Text that would be run as a formula gets an apostrophe before it.
func (t Table) CSV(w *form.Work) []byte {
	var out bytes.Buffer
	writer := csv.NewWriter(&out)
	for _, row := range t.all() {
		w.Poll()
		record := make([]string, len(row))
		for i, cell := range row {
			record[i] = cell.String()
			if start := strings.TrimSpace(record[i]); !cell.Is(label.Number) && strings.IndexAny(start, "=+-@") == 0 {
				record[i] = "'" + record[i]
			}
		}
		if len(record) == 1 && record[0] == "" { // readers would skip a blank line
			writer.Flush()
			out.WriteString(`""`)
		}
		_ = writer.Write(record) // a bytes.Buffer takes everything
	}
	writer.Flush()
	return out.Bytes()
}
