package value

// Required is the number of parameters without a default.
func (b *Builtin) Required() int { return b.required }
