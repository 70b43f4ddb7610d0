// Command screenshot opens a notebook in JupyterLab and saves pictures of it, a screenful each.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"github.com/misere-cgt/misere/e2e/lab"
)

const scroller = `panel.node.querySelector(".jp-WindowedPanel-outer")`

func main() {
	log.SetFlags(0)
	var options lab.Options
	flag.BoolVar(&options.Dark, "dark", false, "use the dark theme")
	flag.BoolVar(&options.Trusted, "trusted", false, "trust the notebook; a freshly cloned one is not trusted")
	flag.IntVar(&options.Width, "width", 1100, "of the window, in pixels")
	flag.IntVar(&options.Height, "height", 1400, "of the window, in pixels")
	at := flag.String("at", "", "take one picture only, from the first cell that holds this `text`")
	out := flag.String("o", "screenshot.png", "the `file` to write; without -at, the pictures are numbered")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: screenshot [flags] NOTEBOOK")
	}
	if err := photograph(flag.Arg(0), options, *at, *out); err != nil {
		log.Fatal(err)
	}
}

func photograph(notebook string, options lab.Options, at, out string) error {
	dir, err := os.MkdirTemp("", "misere-screenshot")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	site, err := lab.NewSite(dir)
	if err != nil {
		return err
	}
	l, err := site.Open(notebook, options)
	if err != nil {
		return err
	}
	defer l.Close()
	if _, err := l.Do(`app.shell.collapseLeft()`); err != nil {
		return err
	}
	if err := l.Page.Timeout(lab.Patience).WaitDOMStable(2*time.Second, 0); err != nil { // MathJax has finished
		return err
	}
	if at != "" {
		if _, err := l.Do(fmt.Sprintf(`panel.content.widgets.find(cell => cell.model.sharedModel.source.includes(%q)).node.scrollIntoView()`, at)); err != nil {
			return err
		}
		return save(l, out)
	}
	for page := 1; ; page++ {
		if err := save(l, fmt.Sprintf("%s-%02d.png", strings.TrimSuffix(out, ".png"), page)); err != nil {
			return err
		}
		moved, err := l.Do(`(box => { const top = box.scrollTop; box.scrollTop += box.clientHeight - 60; return box.scrollTop > top })(` + scroller + `)`)
		if moved != "true" {
			return err
		}
	}
}

func save(l *lab.Lab, path string) error {
	time.Sleep(500 * time.Millisecond) // cells are painted as they scroll into view
	picture, err := l.Page.Screenshot(false, nil)
	if err != nil {
		return err
	}
	fmt.Println(path)
	return os.WriteFile(path, picture, 0o644)
}
