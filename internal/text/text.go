// Package text makes other people's words safe to print.
package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/podstartup/podstartup/pkg/api"
)

// Printable replaces control characters, and others that a terminal would not
// show as they are, with Go escapes.
func Printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return out.String()
}

// Message makes the text printable and shortens it, if need be, but keeps the suffix.
func Message(text, suffix string) string {
	const ellipsis = "..."
	text = Printable(strings.TrimSpace(text))
	if len(text)+len(suffix) <= api.MaxMessageBytes {
		return text + suffix
	}
	end := api.MaxMessageBytes - len(ellipsis) - len(suffix)
	for !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + ellipsis + suffix
}
