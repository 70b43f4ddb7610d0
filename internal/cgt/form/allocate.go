package form

// A stock is room for new forms that one thread of a crew has set aside, so that threads seldom
// share a lock or a cache line. The first thread has none, since Collect may run during its work.
type stock struct {
	ids          []ID
	offset, room uint32 // in the arena
	batch        int    // doubles, so that a short job wastes little
}

const (
	maxBatch       = 128
	optionsForEach = 8
)

// allocate finds an ID for a new form, and room for its options.
func (s *Store) allocate(options int, own *stock) (g ID, offset uint32) {
	if own == nil || options > maxBatch*optionsForEach {
		s.alloc.Lock()
		defer s.alloc.Unlock()
		offset = s.arena.reserve(options)
		return s.newID(), offset
	}
	if len(own.ids) == 0 || int(own.room) <= options {
		s.restock(own, options)
	}
	g, offset = own.ids[len(own.ids)-1], own.offset
	own.ids = own.ids[:len(own.ids)-1]
	own.offset += uint32(options)
	own.room -= uint32(options)
	return g, offset
}

func (s *Store) restock(own *stock, options int) {
	s.alloc.Lock()
	defer s.alloc.Unlock()
	own.batch = min(2*own.batch+1, maxBatch)
	if int(own.room) <= options {
		room := options + own.batch*optionsForEach
		own.offset, own.room = s.arena.reserve(room), uint32(room)
	}
	for len(own.ids) < own.batch {
		own.ids = append(own.ids, s.newID())
	}
}

// giveBack frees the IDs that a thread did not use. Its room in the arena waits for Collect.
func (s *Store) giveBack(own *stock) {
	s.alloc.Lock()
	defer s.alloc.Unlock()
	s.free = append(s.free, own.ids...)
	s.count.Add(-int64(len(own.ids)))
}

// newID needs the lock.
func (s *Store) newID() (g ID) {
	if n := len(s.free); n > 0 {
		g, s.free = s.free[n-1], s.free[:n-1]
	} else {
		g = s.next
		if g>>nodePageBits >= nodePages-1 {
			Fail(LimitError("the store of forms is full"))
		}
		if s.nodes[g>>nodePageBits] == nil {
			s.nodes[g>>nodePageBits] = new([1 << nodePageBits]node)
		}
		s.next++
	}
	s.count.Add(1)
	return g
}
