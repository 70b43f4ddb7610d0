package transcript

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestRunsOfTextAreJoined(t *testing.T) {
	var tr Transcript
	tr.Write(Stdout, "a")
	tr.Write(Stderr, "")
	tr.Write(Stdout, "b")
	tr.Write(Stderr, "c")
	tr.Display(map[string]any{"text/plain": "d"}, nil)
	tr.Write(Stderr, "e")
	var got []string
	for _, item := range tr.Items {
		got = append(got, item.Stream+":"+string(item.Text))
	}
	if want := "stdout:ab stderr:c : stderr:e"; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTextIsCutBetweenCharactersAndDisplaysGoOn(t *testing.T) {
	var tr Transcript
	for range 3 {
		tr.Write(Stdout, strings.Repeat("■", MaxText/5))
	}
	tr.Display(map[string]any{"text/plain": "figure"}, nil)
	if len(tr.Items) != 3 {
		t.Fatalf("%d items, want the text, a notice and the display", len(tr.Items))
	}
	if text := tr.Items[0].Text; !utf8.Valid(text) || len(text) > MaxText+1 || len(text) < MaxText-3 {
		t.Errorf("kept %d bytes, valid UTF-8: %v", len(text), utf8.Valid(text))
	}
	if notice := string(tr.Items[1].Text); !strings.Contains(notice, "1 MiB") {
		t.Errorf("notice %q", notice)
	}
}

func TestItemsAreCapped(t *testing.T) {
	large := map[string]any{"image/png": make([]byte, MaxDisplayData/2)}
	for name, c := range map[string]struct {
		step func(*Transcript)
		kept int
	}{
		"two streams":    {func(tr *Transcript) { tr.Write(Stderr, "w"); tr.Write(Stdout, "p") }, MaxItems},
		"small displays": {func(tr *Transcript) { tr.Display(map[string]any{"text/plain": "x"}, nil) }, MaxItems},
		"large displays": {func(tr *Transcript) { tr.Display(large, nil) }, 2},
	} {
		var tr Transcript
		for range 2 * MaxItems {
			c.step(&tr)
		}
		if len(tr.Items) != c.kept+1 || strings.Count(string(tr.Items[c.kept].Text), "left out") != 1 {
			t.Errorf("%s: %d items, want %d and one notice", name, len(tr.Items), c.kept)
		}
	}
}
