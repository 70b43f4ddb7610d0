package e2e

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/misere-cgt/misere/e2e/lab"
	"github.com/misere-cgt/misere/internal/needs"
)

// builtSite is the folder of `make site`, which runs once for all the tests. MISERE_SITE can name one that is already built.
var builtSite = sync.OnceValues(func() (string, error) {
	if dir := os.Getenv("MISERE_SITE"); dir != "" {
		return dir, nil
	}
	dir := filepath.Join(site.Dir, "site")
	said, err := site.Command("make", "-C", checkout, "site", "SITE="+dir).CombinedOutput()
	if err != nil || bytes.Contains(said, []byte("links to")) {
		return "", errors.Join(err, fmt.Errorf("make site says:\n%s", said))
	}
	return dir, nil
})

// A host is a plain file server, which has a site under a sub-path and notes what it sends.
type host struct {
	*url.URL
	dir string

	mu   sync.Mutex
	sent map[string][]byte
}

func serveSite(t testing.TB) *host {
	installed, _ := filepath.Glob(filepath.Join(checkout, ".tools", "site-*", "bin", "jupyter-lite"))
	if installed == nil {
		needs.Programs(t, "jupyter-lite")
	}
	built, err := builtSite()
	must(t, err)
	h := &host{dir: t.TempDir(), sent: map[string][]byte{}}
	must(t, os.CopyFS(h.dir, os.DirFS(built)))
	// A browser that is told nothing keeps a file for a tenth of its age.
	lastYear := time.Now().AddDate(-1, 0, 0)
	must(t, filepath.WalkDir(h.dir, func(path string, _ fs.DirEntry, _ error) error { return os.Chtimes(path, lastYear, lastYear) }))

	const subPath = "/papers/one"
	plain := http.StripPrefix(subPath, http.FileServer(http.Dir(h.dir)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		response := httptest.NewRecorder()
		plain.ServeHTTP(response, r)
		h.mu.Lock()
		h.sent[r.URL.Path] = append(h.sent[r.URL.Path], response.Body.Bytes()...)
		h.mu.Unlock()
		maps.Copy(w.Header(), response.Header())
		w.WriteHeader(response.Code)
		_, _ = response.Body.WriteTo(w)
	}))
	t.Cleanup(server.Close)
	h.URL, err = url.Parse(server.URL + subPath + "/")
	must(t, err)
	return h
}

// load is the size of all that has been sent, as it was and with each file compressed.
func (h *host) load() (plain, compressed int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, body := range h.sent {
		var packed bytes.Buffer
		writer := gzip.NewWriter(&packed)
		_, _ = writer.Write(body)
		writer.Close()
		plain, compressed = plain+len(body), compressed+packed.Len()
	}
	return plain, compressed
}

// inChromium starts the browser on an empty page.
func inChromium(t testing.TB) *user {
	_, err := lab.Chromium()
	needs.Tool(t, "chromium", err)
	l, err := site.Show("", lab.Options{Width: 1200, Height: 900})
	must(t, err)
	t.Cleanup(l.Close)
	return &user{TB: t, Lab: l}
}

// The rest is what a reader does by JavaScript alone, and so in either browser.

func quoted(text string) string {
	literal, _ := json.Marshal(text)
	return string(literal)
}

func (u *user) arrivesAt(notebook string) {
	u.Helper()
	u.await("!window.stale && panel?.context?.path === " + quoted(notebook))
	u.await(`panel.sessionContext.session?.kernel?.status === "idle"`)
}

func (u *user) comesBack(notebook string) {
	u.Helper()
	u.do(`addEventListener("beforeunload", event => event.stopImmediatePropagation(), true)`) // or JupyterLab may ask whether to leave
	u.do("window.stale = true, setTimeout(() => location.href = location.pathname)")
	u.arrivesAt(notebook)
}

// starts runs code in a new last cell.
func (u *user) starts(code string) {
	u.Helper()
	u.do(`panel.content.model.sharedModel.addCell({cell_type: "code", source: ` + quoted(code) + `})`)
	u.cell = "panel.content.widgets[" + u.do("panel.content.activeCellIndex = panel.content.widgets.length - 1") + "]"
	u.do(`panel.content.scrollToCell(` + u.cell + `)`)
	u.do(`void app.commands.execute("notebook:run-cell").catch(() => {})`)
}

// asks runs code outside any cell, and returns the plain text of all its outputs.
func (u *user) asks(code string) string {
	u.Helper()
	return u.do(`new Promise(resolve => {
		let text = "";
		const future = panel.sessionContext.session.kernel.requestExecute({code: ` + quoted(code) + `, allow_stdin: false});
		future.onIOPub = ({content: c}) => text += c.text ?? c.data?.["text/plain"] ?? (c.ename ? c.ename + ": " + c.evalue : "");
		future.done.then(() => resolve(text.slice(0, 2000)));
	})`)
}

func (u *user) gets(code, start string) {
	u.Helper()
	if got := u.asks(code); !strings.HasPrefix(got, start) {
		u.Errorf("%.200s\ngives %.400q, want %q", code, got, start)
	}
}

// runsTheTour has the native binary compare the outputs with its own, which are the saved ones.
func (u *user) runsTheTour() {
	u.Helper()
	// Lines that are not joined would show with commas between them.
	const savedHTML = `panel.content.widgets.flatMap(({model}) => model.outputs?.toJSON() ?? []).flatMap(output => output.data?.["text/html"] ? [output.data["text/html"]] : [])`
	if got := u.do(`[...new Set(` + savedHTML + `.map(html => typeof html))]`); got != "string" {
		u.Errorf("the saved outputs have HTML of the types %q", got)
	}
	const printed = `app.serviceManager.contents.get("notebooks/own-game.ipynb", {type: "notebook", content: true})
		.then(({content}) => String(content.cells.flatMap(cell => cell.outputs ?? []).find(output => output.text).text))`
	if got := u.do(printed); !strings.Contains(got, "\n") || strings.Contains(got, "\n,") {
		u.Errorf("saved lines of text show as %q", got)
	}
	u.do(`app.commands.execute("notebook:clear-all-cell-outputs")`)
	u.do(`app.commands.execute("notebook:run-all-cells")`)
	u.await(`panel.content.widgets.every(({model}) => model.type !== "code" || model.executionCount && model.executionState === "idle")`)
	dir := u.TempDir()
	must(u, os.WriteFile(filepath.Join(dir, "browser.ipynb"), []byte(u.do("panel.content.model.toString()")), 0o644))
	must(u, os.WriteFile(filepath.Join(dir, "saved.ipynb"), []byte(u.do(`fetch("../files/notebooks/tour.ipynb").then(r => r.text())`)), 0o644))
	for _, notebook := range []string{"browser.ipynb", "saved.ipynb"} {
		run(u, dir, site.Binary, "run", notebook, "--check")
	}
}

func (u *user) stopsCells() {
	u.Helper()
	u.asks("kept = 6 * 7")
	for _, code := range []string{"while True: pass", "outcome(domineering(8, 8))"} {
		u.starts(code)
		u.await(u.cell + `.model.outputs.toJSON().some(output => output.output_type === "display_data")`) // its progress
		u.interrupt()
		u.sees("KeyboardInterrupt")
		u.gets("kept", "42")
	}
	u.gets("within(1, lambda: outcome(domineering(8, 8)))", "TimeoutError")
}

func (u *user) savesAndComesBack() {
	u.Helper()
	u.gets(`save([2**80 + 1, {0, *|~1}], "kept 100%.misere"); load("~/notebooks/kept 100%")`, "[1208925819614629174706177, {0,*|~1}]")
	u.await(`[...document.querySelectorAll(".jp-DirListing-itemText")].some(item => item.textContent === "kept 100%.misere")`)
	u.do("panel.context.save()")
	u.comesBack("notebooks/tour.ipynb")
	u.gets("kept", "NameError")
	u.gets(`load("kept 100%.misere")`, "[1208925819614629174706177, {0,*|~1}]")
}
