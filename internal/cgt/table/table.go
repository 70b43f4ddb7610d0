// Package table has the memo tables of the engine. Readers take no lock, and
// with plain keys the tables hold no pointers for the collector to trace.
package table

import (
	"sync"
	"sync/atomic"
)

const shardBits = 6

// Map is a growing hash table from keys to 32-bit values, safe for several
// threads. An entry is never changed. The zero Map is empty.
type Map[K comparable] struct {
	slots [1 << shardBits]atomic.Pointer[[]slot[K]]
	locks [1 << shardBits]struct {
		sync.Mutex
		used int
		_    [48]byte // a cache line each
	}
}

// A slot's key and value are written before its tag, which publishes them.
type slot[K comparable] struct {
	tag   atomic.Uint32 // low bits of the hash; 0 while empty
	value uint32
	key   K
}

func tagOf(hash uint64) uint32 { return uint32(hash) | 1<<31 }

// Mix is a bijection that spreads the bits of x, for use as a hash.
func Mix(x uint64) uint64 {
	x = (x ^ x>>32) * 0x9e3779b97f4a7c15
	x = (x ^ x>>29) * 0xbf58476d1ce4e5b9
	return x ^ x>>32
}

// Get returns the value of key, whose hash the caller supplies.
func (m *Map[K]) Get(key K, hash uint64) (uint32, bool) {
	p := m.slots[hash>>(64-shardBits)].Load()
	if p == nil {
		return 0, false
	}
	slots, tag := *p, tagOf(hash)
	for i := tag; ; i++ {
		s := &slots[int(i)&(len(slots)-1)]
		switch t := s.tag.Load(); {
		case t == tag && s.key == key:
			return s.value, true
		case t == 0:
			return 0, false
		}
	}
}

// Put gives key a value, unless it has one.
func (m *Map[K]) Put(key K, hash uint64, value uint32) {
	m.Add(key, hash, func() uint32 { return value })
}

// Add returns the value of key. If there is none it stores what create returns,
// which runs under a lock.
func (m *Map[K]) Add(key K, hash uint64, create func() uint32) uint32 {
	shard := hash >> (64 - shardBits)
	lock := &m.locks[shard]
	lock.Lock()
	defer lock.Unlock()
	if value, ok := m.Get(key, hash); ok {
		return value
	}
	p := m.slots[shard].Load()
	if p == nil || 4*lock.used >= 3*len(*p) {
		p = grown(p)
		m.slots[shard].Store(p)
	}
	value := create()
	place(*p, tagOf(hash), key, value)
	lock.used++
	return value
}

func grown[K comparable](old *[]slot[K]) *[]slot[K] {
	if old == nil {
		slots := make([]slot[K], 8)
		return &slots
	}
	slots := make([]slot[K], 2*len(*old))
	claim(slots)
	for i := range *old {
		s := &(*old)[i]
		if tag := s.tag.Load(); tag != 0 {
			place(slots, tag, s.key, s.value)
		}
	}
	return &slots
}

func place[K comparable](slots []slot[K], tag uint32, key K, value uint32) {
	for i := tag; ; i++ {
		if s := &slots[int(i)&(len(slots)-1)]; s.tag.Load() == 0 {
			s.key, s.value = key, value
			s.tag.Store(tag)
			return
		}
	}
}
