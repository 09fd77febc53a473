// Package text makes other people's words safe to print.
package text

import (
	"io"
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

// Message is the one way out for text that we did not write. It removes credentials, escapes what a terminal
// would act on, and shortens the text if need be, but keeps the suffix.
func Message(text, suffix string) string {
	const ellipsis = "..."
	// An event can be of any size. Only its start can be shown, so only that is searched.
	const searched = 8 * api.MaxMessageBytes
	if len(text) > searched {
		text = text[:searched] + ellipsis
	}
	text = Printable(strings.TrimSpace(WithoutCredentials(text)))
	if len(text)+len(suffix) <= api.MaxMessageBytes {
		return text + suffix
	}
	end := api.MaxMessageBytes - len(ellipsis) - len(suffix)
	for !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + ellipsis + suffix
}

// LastLines is [Message] for a program's output, of which it returns at most so many lines.
func LastLines(output string, most int) (lines []string) {
	// A private key takes several lines, so the text is searched whole.
	for line := range strings.Lines(WithoutCredentials(strings.TrimRight(output, " \t\r\n"))) {
		line = strings.ReplaceAll(line, "\t", "    ")
		indent := line[:min(len(line)-len(strings.TrimLeft(line, " ")), maxIndent)]
		lines = append(lines, indent+Message(line, ""))
	}
	return lines[max(len(lines)-most, 0):]
}

const maxIndent = 16

// Writer passes each line that is written to it through [Message]. It is for a log, which writes whole lines.
type Writer struct{ Out io.Writer }

func (w Writer) Write(p []byte) (int, error) {
	for line := range strings.Lines(string(p)) {
		if _, err := io.WriteString(w.Out, Message(line, "\n")); err != nil {
			return 0, err
		}
	}
	return len(p), nil
}
