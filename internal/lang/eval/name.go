package eval

import "strings"

// Name is what the function was defined as, for the legend of a figure.
func (fn *Function) Name() string {
	name, _, _ := strings.Cut(fn.signature, "(")
	return name
}
