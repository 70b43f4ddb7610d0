package value

import (
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

var specPattern = regexp.MustCompile(`^(?:(.)?([<>^=]))?([-+ ])?(0)?(\d{1,6})?([,_])?(?:\.(\d{1,4}))?([sdbxXofFeEgG%])?$`)

// A spec is Python's format specification.
type spec struct {
	fill, align, sign, separator, verb string
	width, precision                   int // the precision is -1 if none is given
}

// Format is x in an f-string, as in {x!conversion:format}. The conversion is "r", "s" or "".
func (t *Thread) Format(x Value, conversion, format string) string {
	switch conversion {
	case "r":
		x = Str(x.Repr(t))
	case "s":
		x = Str(t.Text(x))
	}
	if format == "" {
		return t.Text(x)
	}
	m := specPattern.FindStringSubmatch(format)
	if m == nil {
		Fail(ValueError, "%s is not a format: write one such as >8, 05d, .3f or .1%%", t.Brief(Str(format)))
	}
	s := spec{fill: m[1], align: m[2], sign: m[3], separator: m[6], verb: m[8], precision: -1}
	s.width, _ = strconv.Atoi(m[5])
	if m[7] != "" {
		s.precision, _ = strconv.Atoi(m[7])
	}
	_, truth := x.(Bool)
	numeric := IsNumber(x) && (!truth || s.verb != "")
	if m[4] != "" && s.fill == "" {
		s.fill = "0"
		if s.align == "" && numeric {
			s.align = "="
		}
	}
	if numeric {
		return s.number(t, x)
	}
	if s.sign+s.separator != "" || s.verb != "" && s.verb != "s" {
		Fail(ValueError, "the format %s is for numbers, not for %s", format, A(x))
	}
	text := t.Text(x)
	if s.precision >= 0 {
		text = string(t.Slice(Str(text), [3]Value{nil, Int(s.precision)}).(Str))
	}
	return s.pad("", text, "<")
}

func (s spec) pad(sign, text, align string) string {
	if s.align != "" {
		align = s.align
	}
	if s.fill == "" {
		s.fill = " "
	}
	room := max(s.width-len(sign)-utf8.RuneCountInString(text), 0)
	switch align {
	case "<":
		return sign + text + strings.Repeat(s.fill, room)
	case "^":
		return strings.Repeat(s.fill, room/2) + sign + text + strings.Repeat(s.fill, room-room/2)
	case "=":
		return sign + strings.Repeat(s.fill, room) + text
	}
	return strings.Repeat(s.fill, room) + sign + text
}

func (s spec) number(t *Thread, x Value) string {
	text, negative := strings.CutPrefix(s.digits(t, x), "-")
	sign := strings.TrimPrefix(s.sign, "-")
	if negative {
		sign = "-"
	}
	if s.separator != "" {
		text = s.group(text)
	}
	if s.verb != strings.ToLower(s.verb) {
		text = strings.ToUpper(text)
	}
	return s.pad(sign, text, ">")
}

var bases = map[string]int{"d": 10, "b": 2, "o": 8, "x": 16, "X": 16}

func (s spec) group(text string) string {
	size, whole := 3, len(text)-len(strings.TrimLeft(text, "0123456789"))
	if base := bases[s.verb]; base != 0 && base != 10 {
		size, whole = 4, len(text)
	}
	var out strings.Builder
	for i := range whole {
		if i > 0 && (whole-i)%size == 0 {
			out.WriteString(s.separator)
		}
		out.WriteByte(text[i])
	}
	return out.String() + text[whole:]
}

func (s spec) digits(t *Thread, x Value) string {
	if s.verb == "s" || bases[s.verb] != 0 && AsBigInt(x) == nil {
		Fail(ValueError, "the format %s is not for %s", s.verb, A(x))
	}
	if base := bases[s.verb]; base != 0 {
		return AsBigInt(x).Text(base)
	}
	exact := AsRat(x)
	if exact == nil || s.verb == "" && s.precision < 0 {
		return x.Repr(t)
	}
	if s.precision < 0 {
		s.precision = 6
	}
	switch strings.ToLower(s.verb) {
	case "f":
		return fixed(exact, s.precision)
	case "%":
		return fixed(AsRat(t.Binary("*", x, Int(100))), s.precision) + "%"
	}
	f, _ := AsFloat(x)
	if strings.EqualFold(s.verb, "e") {
		return strconv.FormatFloat(f, 'e', s.precision, 64)
	}
	text := strconv.FormatFloat(f, 'g', max(s.precision, 1), 64)
	if s.verb == "" && !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return text
}

func fixed(x *big.Rat, places int) string {
	text := Round(new(big.Rat).Abs(x), places).FloatString(places)
	if x.Sign() < 0 {
		return "-" + text
	}
	return text
}

// Round rounds x to a number of decimal places, and a half to even.
func Round(x *big.Rat, places int) *big.Rat {
	const most = 10_000
	if math.Abs(float64(places)) > most {
		Fail(LimitError, "a number can be rounded to at most %d places", most)
	}
	scale := AsRat(power(Int(10), Int(places)))
	shifted := new(big.Rat).Mul(x, scale)
	n := Floor(shifted.Add(shifted, big.NewRat(1, 2)))
	if shifted.IsInt() && n.Bit(0) == 1 {
		n.Sub(n, big.NewInt(1))
	}
	return shifted.Quo(shifted.SetInt(n), scale)
}
