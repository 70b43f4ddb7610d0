package label

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// texText spells characters for text mode. It holds in the OT1 encoding, where
// a bare | prints as a dash, as well as in T1.
var texText = map[rune]string{
	'\\': `\textbackslash{}`, '{': `\{`, '}': `\}`, '$': `$\$$`, '&': `\&`, '#': `\#`, '%': `\%`, '_': `\_`,
	'^': `\textasciicircum{}`, '~': `\textasciitilde{}`, '|': `\textbar{}`, '<': `\textless{}`, '>': `\textgreater{}`,
	'"': `\texttt{\char34}`, '`': "{`}", '[': "{[}", ']': "{]}", '*': "{*}",
	'–': `\textendash{}`, '—': `\textemdash{}`, '‘': "{`}", '’': "{'}", '“': "{``}", '”': "{''}", '…': `\dots{}`,
	'ß': `\ss{}`, 'æ': `\ae{}`, 'Æ': `\AE{}`, 'œ': `\oe{}`, 'Œ': `\OE{}`, 'ø': `\o{}`, 'Ø': `\O{}`, 'ł': `\l{}`, 'Ł': `\L{}`,
	'ı': `\i{}`, '§': `\S{}`, '¡': `\textexclamdown{}`, '¿': `\textquestiondown{}`,
}

var texMath = map[rune]string{
	'·': `\cdot`, '■': `\blacksquare`, '∎': `\blacksquare`, '∗': `\ast`, '−': `-`, '×': `\times`, '±': `\pm`, '∣': `\mid`, '‖': `\|`, '∥': `\|`,
	'≡': `\equiv`, '≢': `\not\equiv`, '≅': `\cong`, '≈': `\approx`, '≠': `\neq`, '≥': `\geq`, '≤': `\leq`, '⩾': `\geqslant`, '⩽': `\leqslant`,
	'↑': `\uparrow`, '↓': `\downarrow`, '→': `\to`, '←': `\leftarrow`, '↦': `\mapsto`, '⇒': `\Rightarrow`, '∞': `\infty`, '∅': `\emptyset`,
	'∈': `\in`, '∉': `\notin`, '⊂': `\subset`, '⊆': `\subseteq`, '∪': `\cup`, '∩': `\cap`, '⊕': `\oplus`, '∀': `\forall`, '∃': `\exists`,
	'⋯': `\cdots`, '⋮': `\vdots`, '°': `{}^\circ`, '′': `{}'`, '⟨': `\langle`, '⟩': `\rangle`, 'ℕ': `\mathbb{N}`, 'ℤ': `\mathbb{Z}`,
	'ℒ': `\mathscr{L}`, '𝒩': `\mathscr{N}`, '𝒫': `\mathscr{P}`, 'ℛ': `\mathscr{R}`,
	'ℳ': `\mathcal{M}`, '𝒟': `\mathcal{D}`, 'ℰ': `\mathcal{E}`, 'ℬ': `\mathcal{B}`, '𝒰': `\mathcal{U}`,
	'α': `\alpha`, 'β': `\beta`, 'γ': `\gamma`, 'δ': `\delta`, 'ε': `\varepsilon`, 'ζ': `\zeta`, 'η': `\eta`, 'θ': `\theta`, 'ι': `\iota`,
	'κ': `\kappa`, 'λ': `\lambda`, 'μ': `\mu`, 'ν': `\nu`, 'ξ': `\xi`, 'ο': `o`, 'π': `\pi`, 'ρ': `\rho`, 'σ': `\sigma`, 'τ': `\tau`,
	'υ': `\upsilon`, 'φ': `\varphi`, 'χ': `\chi`, 'ψ': `\psi`, 'ω': `\omega`, 'Γ': `\Gamma`, 'Δ': `\Delta`, 'Θ': `\Theta`,
	'Λ': `\Lambda`, 'Ξ': `\Xi`, 'Π': `\Pi`, 'Σ': `\Sigma`, 'Φ': `\Phi`, 'Ψ': `\Psi`, 'Ω': `\Omega`,
}

var texAccents = map[rune]string{
	0x300: "`", 0x301: "'", 0x302: "^", 0x303: "~", 0x304: "=", 0x306: "u", 0x307: ".", 0x308: `"`,
	0x30A: "r", 0x30B: "H", 0x30C: "v", 0x323: "d", 0x327: "c",
}

func texWords(text string) string {
	var b strings.Builder
	var last rune
	for _, r := range text {
		if r == last && strings.ContainsRune("-',", r) {
			b.WriteString("{}") // or the pair would join into a dash or a quotation mark
		}
		b.WriteString(texRune(r))
		last = r
	}
	return b.String()
}

func texRune(r rune) string {
	if tex, ok := texText[r]; ok {
		return tex
	}
	if r <= unicode.MaxASCII {
		return string(r)
	}
	if tex, ok := texMath[r]; ok {
		return "${" + tex + "}$"
	}
	switch parts := []rune(norm.NFKD.String(string(r))); {
	case len(parts) == 2 && parts[0] <= unicode.MaxASCII && unicode.IsLetter(parts[0]) && texAccents[parts[1]] != "":
		return fmt.Sprintf(`\%s{%c}`, texAccents[parts[1]], parts[0])
	case strings.ContainsRune("₀₁₂₃₄₅₆₇₈₉ₙ", r):
		return fmt.Sprintf(`${}_%c$`, parts[0])
	case strings.ContainsRune("⁰¹²³⁴⁵⁶⁷⁸⁹ⁿᴸᴿ", r):
		return fmt.Sprintf(`${}^%c$`, parts[0])
	}
	// pdfTeX stops at a character that it does not know; XeTeX and LuaTeX can take it.
	return fmt.Sprintf(`\ifdefined\Umathchar %c\else$\square$\fi{}`, r)
}
