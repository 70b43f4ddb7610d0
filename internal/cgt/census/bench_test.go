package census

import (
	"testing"

	"github.com/misere-cgt/misere/internal/cgt/formtest"
	"github.com/misere-cgt/misere/internal/cgt/universe"
)

// BenchmarkDicotOrder is for profiling; -cpu sets the threads.
func BenchmarkDicotOrder(b *testing.B) {
	for b.Loop() {
		w := formtest.Work(b, 0)
		b.ReportMetric(float64(sure(NewOrder(w, universe.D, sure(BornBy(w, universe.D, 3)))).Pairs()), "pairs")
	}
}
