package ruleset

import (
	"encoding/binary"
	"slices"
	"sync"

	"github.com/misere-cgt/misere/internal/cgt/form"
	"github.com/misere-cgt/misere/internal/cgt/table"
)

// A piece numbers a part: twice the number of its position, plus one for the conjugate.
type piece uint32

// pieces is what searches for outcomes remember about one ruleset.
type pieces[P comparable] struct {
	numbers   table.Map[P]
	positions table.Paged[P]
	mu        sync.Mutex
	count     uint32
	wins      table.Map[string] // by sorted pieces, with Left to move
}

type piecesKey struct{ rules any }

// search plays sums of parts, and stops at the first winning move. It is always Left's
// turn: after each move the whole sum is conjugated.
type search[P comparable] struct {
	*Rules[P]
	*pieces[P]
	w    *form.Work
	path path[P]
	key  []byte
}

func (s sum[P]) winsFirst(w *form.Work, side form.Side) bool {
	known := form.Cached(w.Store, piecesKey{s.rules}, func() *pieces[P] { return new(pieces[P]) })
	k := search[P]{Rules: s.rules, pieces: known, w: w, path: path[P]{rules: s.rules}}
	return k.leftWins(k.add(nil, s.parts, piece(side)))
}

// add appends the parts, conjugated if flip is 1, and sorts.
func (k *search[P]) add(state []piece, parts []part[P], flip piece) []piece {
	for _, part := range parts {
		hash := k.hashOf(part.position)
		n, ok := k.numbers.Get(part.position, hash)
		if !ok {
			n = k.numbers.Add(part.position, hash, func() uint32 {
				k.mu.Lock()
				defer k.mu.Unlock()
				k.count++
				*k.positions.At(k.count) = part.position
				return k.count
			})
		}
		p := piece(2*n) | flip
		if part.conjugated {
			p ^= 1
		}
		state = append(state, p)
	}
	slices.Sort(state)
	return state
}

func (k *search[P]) leftWins(state []piece) bool {
	k.w.Tick()
	k.key = k.key[:0]
	for _, p := range state {
		k.key = binary.AppendUvarint(k.key, uint64(p))
	}
	key := string(k.key)
	hash := stringHash(key)
	if wins, ok := k.wins.Get(key, hash); ok {
		return wins == 1
	}
	wins := k.tryMoves(state)
	if wins {
		k.wins.Put(key, hash, 1)
	} else {
		k.wins.Put(key, hash, 0)
	}
	return wins
}

func (k *search[P]) tryMoves(state []piece) bool {
	stuck := true
	var next []piece
	var parts []part[P]
	for i, p := range state {
		if i > 0 && p == state[i-1] {
			continue
		}
		position := *k.positions.At(uint32(p / 2))
		k.path.enter(position)
		wins := slices.ContainsFunc(k.Moves(position, form.Side(p&1), nil), func(q P) bool {
			stuck, next = false, next[:0]
			for j, other := range state {
				if j != i {
					next = append(next, other^1)
				}
			}
			parts = k.parts(q, parts[:0])
			next = k.add(next, parts, p&1^1)
			return !k.leftWins(next)
		})
		k.path.leave()
		if wins {
			return true
		}
	}
	return stuck
}
