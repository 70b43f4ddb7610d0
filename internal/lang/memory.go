package lang

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/lang/value"
)

// spareForms is how many forms may pile up, beyond twice those in use, before a collection.
// Collecting drops the memo tables too, so it must be rare.
const spareForms = 4_000_000

// memory keeps a session within its limit. Go has one heap, so what it measures is the whole process.
type memory struct {
	store *form.Store
	limit atomic.Int64
	// What the last collection left.
	keptForms, keptBytes atomic.Int64
}

func newMemory(store *form.Store, limit int64) *memory {
	if limit <= 0 {
		limit = defaultLimit()
	}
	m := &memory{store: store}
	m.setLimit(limit)
	return m
}

// defaultLimit leaves room for the rest of the machine, and for a table that doubles between two looks.
func defaultLimit() int64 {
	total, err := memlimit.FromSystem()
	if err != nil {
		total = 8 << 30
	}
	if group, err := memlimit.FromCgroup(); err == nil {
		total = min(total, group)
	}
	return int64(total / 2)
}

func (m *memory) setLimit(bytes int64) {
	m.limit.Store(bytes)
	debug.SetMemoryLimit(bytes + bytes/4) // Go then frees its garbage in time
}

func sample(name string) int64 {
	samples := []metrics.Sample{{Name: name}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64())
}

// inUse includes garbage that Go has yet to free.
func inUse() int64 {
	return sample("/memory/classes/heap/objects:bytes") + sample("/memory/classes/heap/stacks:bytes")
}

// reachable is what Go's last collection found alive.
func reachable() int64 { return sample("/gc/heap/live:bytes") }

func megabytes(bytes int64) string { return fmt.Sprintf("%d MB", bytes/1e6) }

// crowded reports that a collection is due: forms have piled up, or half of the room that the last one left is gone.
func (m *memory) crowded() bool {
	kept, limit := m.keptBytes.Load(), m.limit.Load()
	return int64(m.store.Len()) > 2*m.keptForms.Load()+spareForms || reachable() > kept+max((limit-kept)/2, limit/16)
}

func (m *memory) collect() {
	m.store.Collect()
	m.keptForms.Store(int64(m.store.Len()))
	m.keptBytes.Store(reachable())
}

// tidy collects between cells, if that is due.
func (m *memory) tidy() {
	if m.crowded() {
		m.collect()
	}
}

// release gives back all that it can after the limit was reached.
func (m *memory) release() {
	m.collect()
	debug.FreeOSMemory()
}

// guard returns the check for one cell, which asks for a collection when one is due, and
// returns an error when the limit is passed. A cell that starts with the variables already
// at the limit gets a little room, so that it can still save or delete them.
func (m *memory) guard() func(requestCollection func()) error {
	start := reachable()
	return func(requestCollection func()) error {
		if m.crowded() {
			requestCollection()
		}
		limit := m.limit.Load()
		allowed := limit
		if start > limit-limit/16 {
			allowed = start + limit/16
		}
		if used := inUse(); used <= allowed {
			return nil
		} else if used <= allowed+limit/2 && reachable() <= allowed {
			return nil // it may be garbage, which Go is about to look for
		}
		if runtime.GC(); reachable() <= allowed {
			return nil
		}
		return &value.Error{Kind: value.MemoryError, Message: fmt.Sprintf(
			"this needs more than the limit of %s. Variables are kept: free some with del, ask for less, or raise memory_limit(...)", megabytes(limit))}
	}
}
