package form

// Traits are the facts about a form that follow from its options' traits alone.
// They are worked out when it is made, so asking never recurses.
type Traits uint32

// Traits of one side take two bits: Left's, then Right's. Each is described for Left.
const (
	winsFirst    Traits = 1 << (2 * iota) // the low two bits are the Outcome
	tombstone                             // has a Left tombstone
	end                                   // has no Left option
	deadEnd                               // every subposition is a Left end
	blockedEnd                            // a Left end whose Right options are blocked or have a blocked Left option
	hasBlocked                            // some Left option is a blocked Left end
	beatsWaiting                          // Left wins G + W_n moving first, for every n ≥ b(G)
	holdsWaiting                          // Left wins G + W_n moving second, for every n > b(G)
	beatsBlocked                          // Left wins G + X moving first, for every blocked Left end X
	holdsBlocked                          // outcome L, and G and all its Right options have beatsBlocked
	natural                               // is n or, for Right, its conjugate, with n ≥ 0

	ordinary   Traits = 1 << 28 // no tombstone in any subposition
	dicot      Traits = 1 << 29
	deadEnding Traits = 1 << 30
	blocking   Traits = 1 << 31
)

func (t Traits) has(trait Traits, side Side) bool { return t>>(side&1)&trait != 0 }

// Outcome is the misère outcome.
func (t Traits) Outcome() Outcome { return Outcome(t & 3) }

// Tombstone reports a tombstone on side.
func (t Traits) Tombstone(side Side) bool { return t.has(tombstone, side) }

// End reports that side has no ordinary option.
func (t Traits) End(side Side) bool { return t.has(end, side) }

// EndLike reports an end or a tombstone.
func (t Traits) EndLike(side Side) bool { return t.has(end|tombstone, side) }

// DeadEnd reports an ordinary form whose subpositions are all ends for side.
func (t Traits) DeadEnd(side Side) bool { return t.has(deadEnd, side) && t.Ordinary() }

// BlockedEnd reports an ordinary form that is a blocked end for side.
func (t Traits) BlockedEnd(side Side) bool { return t.has(blockedEnd, side) && t.Ordinary() }

// BeatsWaiting reports that side, moving first, wins the sum with a waiting game
// in which the opponent may pass b(G) times.
func (t Traits) BeatsWaiting(side Side) bool { return t.has(beatsWaiting, side) }

// BeatsBlocked is strength in the blocking universe, by Davies and Milley's test.
func (t Traits) BeatsBlocked(side Side) bool { return t.has(beatsBlocked, side) }

// Ordinary reports that no subposition has a tombstone: membership of M.
func (t Traits) Ordinary() bool { return t&ordinary != 0 }

// Dicot is membership of D.
func (t Traits) Dicot() bool { return t&dicot != 0 }

// DeadEnding is membership of E.
func (t Traits) DeadEnding() bool { return t&deadEnding != 0 }

// Blocking is membership of B.
func (t Traits) Blocking() bool { return t&blocking != 0 }

// TraitsOf works out the traits of a form that need not be stored.
func (s *Store) TraitsOf(shape *Shape) Traits {
	var some, every [2]Traits
	for side, options := range shape.Options {
		or, and := Traits(0), ^Traits(0)
		for _, o := range options {
			t := s.node(o).traits
			// A move that the opponent can answer with a blocked end keeps the block.
			t |= (t / (hasBlocked / blockedEnd)) & (blockedEnd << (side ^ 1))
			or, and = or|t, and&t
		}
		some[side], every[side] = or, and
	}

	t := every[Left] & every[Right] & (ordinary | dicot | deadEnding | blocking)
	if shape.Tombstone[Left] || shape.Tombstone[Right] {
		t = 0
	}
	for _, side := range Sides {
		other := side.Other()
		var own Traits
		if shape.Tombstone[side] {
			own = tombstone | winsFirst | beatsWaiting | beatsBlocked
		}
		if len(shape.Options[side]) == 0 {
			own |= end | winsFirst | beatsWaiting | beatsBlocked | every[other]>>side&(deadEnd|blockedEnd)
			if len(shape.Options[other]) > 0 {
				t &^= dicot
			}
			if own&deadEnd == 0 {
				t &^= deadEnding
			}
			if own&blockedEnd == 0 {
				t &^= blocking
			}
		}
		if !every[side].has(winsFirst, other) {
			own |= winsFirst
		}
		if some[side].has(blockedEnd, side) {
			own |= hasBlocked
		}
		if some[side].has(holdsWaiting, side) {
			own |= beatsWaiting
		}
		if some[side].has(holdsBlocked, side) {
			own |= beatsBlocked
		}
		if t.Ordinary() && len(shape.Options[other]) == 0 && len(shape.Options[side]) <= 1 {
			own |= every[side] >> side & natural
		}
		t |= own << side
	}
	for _, side := range Sides {
		answers := (t & every[side.Other()]) >> side
		if t.has(winsFirst, side) && answers&beatsWaiting != 0 {
			t |= holdsWaiting << side
		}
		if t.Outcome() == L<<side && answers&beatsBlocked != 0 {
			t |= holdsBlocked << side
		}
	}
	return t
}
