package eval

import "github.com/misere-cgt/misere/internal/lang/value"

// A cursor is a loop's place in its items. It counts through a range by itself, to box nothing.
type cursor struct {
	next   value.Iterator
	counts value.Range
}

func newCursor(t *value.Thread, items value.Value) cursor {
	if r, ok := items.(value.Range); ok {
		return cursor{counts: r}
	}
	return cursor{next: t.Iterate(items)}
}

// advance returns the next item, or no value at the end.
func (c *cursor) advance() number {
	if c.next != nil {
		return unboxed(c.next())
	}
	if c.counts.Length == 0 {
		return number{}
	}
	n := c.counts.Start
	c.counts.Start, c.counts.Length = n+c.counts.Step, c.counts.Length-1
	return word(int64(n))
}
