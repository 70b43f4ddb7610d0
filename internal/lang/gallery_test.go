package lang

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var formats = flag.String("formats", "", "a folder in which to save the gallery in all four formats")

// In testdata/gallery.misere a cell starts with "# name: title", and its last line is a figure.
func TestGalleryIsCurrent(t *testing.T) {
	script, err := os.ReadFile("testdata/gallery.misere")
	if err != nil {
		t.Fatal(err)
	}
	dir, extensions := t.TempDir(), []string{".svg"}
	if *formats != "" {
		dir, extensions = *formats, append(extensions, ".pdf", ".png", ".tex")
	}
	page := "# Gallery\n\n<!-- Generated from internal/lang/testdata/gallery.misere by `make docs`. -->\n\n" +
		"Each figure stands below the cell that makes it. [Figures](figures.md) explains the options, and how to save one for a paper.\n"
	for cell := range strings.SplitSeq(strings.TrimSpace(string(script)), "\n---\n") {
		heading, code, _ := strings.Cut(cell, "\n")
		name, title, _ := strings.Cut(strings.TrimPrefix(heading, "# "), ": ")
		last := strings.LastIndex(code, "\n") + 1
		s := New(Options{})
		mustRun(t, s, code[:last]+"figure = "+code[last:])
		for _, extension := range extensions {
			mustRun(t, s, fmt.Sprintf("save(figure, %q)", filepath.Join(dir, name+extension)))
		}
		svg, err := os.ReadFile(filepath.Join(dir, name+".svg"))
		if err != nil {
			t.Fatal(err)
		}
		checkGenerated(t, "gallery/"+name+".svg", string(svg))
		page += fmt.Sprintf("\n## %s\n\n```python\n%s\n```\n\n![%[1]s](gallery/%[3]s.svg)\n", title, code, name)
	}
	checkGenerated(t, "gallery.md", page)
}
