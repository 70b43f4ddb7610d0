package reference

import "slices"

// Named returns M, D, E or B.
func Named(fs *Forms, name string) *Universe {
	u := newUniverse(fs)
	switch name {
	case "M":
		u.hasEnd = func(*Form) bool { return true }
		u.leftStrong = func(*Form) bool { return false }
	case "D":
		u.hasEnd = func(x *Form) bool { return x == fs.Zero }
		u.leftStrong = func(g *Form) bool { return g.WinsFirst(Left) }
	case "E":
		u.hasEnd = deadEnd
		u.leftStrong = func(g *Form) bool { return g.WinsFirst(Left) && u.wins(g, fs.Waiting(g.Birthday), Left) }
	case "B":
		u.hasEnd = blockedEnd
		u.leftStrong = func(g *Form) bool {
			return slices.ContainsFunc(g.Options[Left], func(gl *Form) bool {
				return gl.WinsFirst(Left) && !gl.WinsFirst(Right) && u.Strong(gl, Left) &&
					all(gl.Options[Right], func(glr *Form) bool { return u.Strong(glr, Left) })
			})
		}
	default:
		panic("no universe is called " + name)
	}
	return u
}

// DeadGenerated returns D(X) for a Left dead end X.
func DeadGenerated(fs *Forms, x *Form) *Universe {
	u := newUniverse(fs)
	sums := [][]*Form{{fs.Zero}} // sums[n] holds those of at most n ends
	upTo := func(n int) []*Form {
		for len(sums) <= n {
			var next []*Form
			for _, sum := range sums[len(sums)-1] {
				for end := range Subpositions(x) {
					if s := fs.Sum(sum, end); !slices.Contains(next, s) {
						next = append(next, s)
					}
				}
			}
			slices.SortFunc(next, func(a, b *Form) int { return a.Birthday - b.Birthday })
			sums = append(sums, next)
		}
		return sums[n]
	}
	u.hasEnd = func(y *Form) bool { return slices.Contains(upTo(y.Birthday), y) }
	u.leftStrong = func(g *Form) bool {
		return all(upTo(g.Birthday), func(y *Form) bool { return u.wins(g, y, Left) })
	}
	return u
}

func deadEnd(g *Form) bool { return len(g.Options[Left]) == 0 && all(g.Options[Right], deadEnd) }

func blockedEnd(g *Form) bool {
	return len(g.Options[Left]) == 0 && all(g.Options[Right], func(gr *Form) bool {
		return blockedEnd(gr) || slices.ContainsFunc(gr.Options[Left], blockedEnd)
	})
}

func all(forms []*Form, holds func(*Form) bool) bool {
	return !slices.ContainsFunc(forms, func(g *Form) bool { return !holds(g) })
}
