package dump

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

var logsStart = []byte("==== START logs for container ")

// withoutLogs leaves out the containers' logs that `kubectl cluster-info dump` prints between its lists.
type withoutLogs struct {
	in *bufio.Reader
	// keepLines gives an empty line for each that is left out, so that errors have the right number.
	keepLines bool

	pending []byte
	midLine bool
	// end is the marker that closes the current log, and tail the last bytes of that log.
	end, tail []byte
	err       error
}

func (r *withoutLogs) Read(p []byte) (n int, _ error) {
	for n < len(p) && (len(r.pending) > 0 || r.err == nil) {
		if len(r.pending) == 0 {
			r.next()
		}
		copied := copy(p[n:], r.pending)
		n, r.pending = n+copied, r.pending[copied:]
	}
	if n > 0 {
		return n, nil
	}
	return 0, r.err
}

func (r *withoutLogs) next() {
	part, err := r.in.ReadSlice('\n')
	atStart := !r.midLine
	if r.midLine = errors.Is(err, bufio.ErrBufferFull); !r.midLine {
		r.err = err
	}
	switch {
	case r.end != nil:
		// A log need not end its last line, so the marker may not begin one.
		r.tail = append(r.tail[max(len(r.tail)-len(r.end)-len("\r"), 0):], part...)
		if !r.midLine && bytes.HasSuffix(bytes.TrimRight(r.tail, " \t\r\n"), r.end) {
			r.end, r.tail = nil, nil
		}
	case atStart && bytes.HasPrefix(part, logsStart):
		r.end = bytes.Replace(bytes.TrimSpace(part), []byte("START"), []byte("END"), 1)
	default:
		r.pending = part
		return
	}
	if r.end != nil && errors.Is(r.err, io.EOF) {
		r.err = errors.New("the input ends in the middle of a container's log: it was cut short")
	}
	if r.keepLines && !r.midLine {
		r.pending = []byte("\n")
	}
}
