package reference

// Play returns the form of a position, given the moves of the game.
func Play[P comparable](fs *Forms, start P, moves func(p P, side int) []P) *Form {
	known := map[P]*Form{}
	var form func(p P) *Form
	form = func(p P) *Form {
		g, ok := known[p]
		if !ok {
			var options [2][]*Form
			for side := range 2 {
				for _, q := range moves(p, side) {
					options[side] = append(options[side], form(q))
				}
			}
			g = fs.Make(options, [2]bool{})
			known[p] = g
		}
		return g
	}
	return form(start)
}

// Domineering is the empty board of at most 64 cells. Left plays vertically.
func Domineering(fs *Forms, rows, columns int) *Form {
	var dominoes [2][]uint64
	for r := range rows {
		for c := range columns {
			cell := uint64(1) << (r*columns + c)
			if r+1 < rows {
				dominoes[Left] = append(dominoes[Left], cell|cell<<columns)
			}
			if c+1 < columns {
				dominoes[Right] = append(dominoes[Right], cell|cell<<1)
			}
		}
	}
	return Play(fs, uint64(0), func(filled uint64, side int) (moves []uint64) {
		for _, domino := range dominoes[side] {
			if filled&domino == 0 {
				moves = append(moves, filled|domino)
			}
		}
		return moves
	})
}

// Clobber is the board whose cells, row after row, are x (Left's), o (Right's) or empty.
func Clobber(fs *Forms, cells string, columns int) *Form {
	return Play(fs, cells, func(cells string, side int) (moves []string) {
		for from := range len(cells) {
			for _, to := range []int{from - columns, from - 1, from + 1, from + columns} {
				adjacent := to >= 0 && to < len(cells) && (to/columns == from/columns || to%columns == from%columns)
				if adjacent && cells[from] == "xo"[side] && cells[to] == "ox"[side] {
					next := []byte(cells)
					next[from], next[to] = '.', cells[from]
					moves = append(moves, string(next))
				}
			}
		}
		return moves
	})
}
