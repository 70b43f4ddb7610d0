package wholefile

import (
	"os"
	"testing"
)

func must[T any](x T, err error) T {
	if err != nil {
		panic(err)
	}
	return x
}

func TestWrite(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, err := range []error{
		os.WriteFile("usual", nil, 0o666), Write("new", []byte("first")), os.Symlink("new", "link"), Write("link", []byte("second")), os.Mkdir("folder", 0o777),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if got, want := must(os.Stat("new")).Mode(), must(os.Stat("usual")).Mode(); got != want {
		t.Errorf("a new file has mode %v, want %v", got, want)
	}
	if got := string(must(os.ReadFile("new"))); got != "second" {
		t.Errorf("the link's target holds %q", got)
	}
	first, second := Write("folder", nil), Write("folder", nil)
	if first == nil || second == nil || first.Error() != second.Error() {
		t.Errorf("replacing a folder gives %v, then %v", first, second)
	}
	if entries := must(os.ReadDir(".")); len(entries) != 4 {
		t.Errorf("the failures left files behind: %v", entries)
	}
}
