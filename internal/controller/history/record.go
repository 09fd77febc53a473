package history

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"
)

// version is that of the stored format. Within a version, fields are only added.
const version = 1

const (
	// MostBytes keeps the stored history well within a ConfigMap's 1 MiB.
	MostBytes = 768 << 10
	// mostUnpacked is several times what the longest lists can take.
	mostUnpacked = 64 << 20
)

// Record is the history as it is stored.
type Record struct {
	Version int `json:"version"`
	// Began is when the first leader started the history, and Time is when this copy was made.
	Began time.Time `json:"began"`
	Time  time.Time `json:"time"`
	// Outcomes counts the Jobs that are no longer followed, and Held what stuck pods have held.
	Outcomes []Row `json:"outcomes,omitempty"`
	Held     []Row `json:"held,omitempty"`
	// Jobs are those that are being followed.
	Jobs []job `json:"jobs,omitempty"`
	// Unlisted counts the stuck Jobs for which Jobs has no room. A new leader drops these rows, since it finds those Jobs again.
	Unlisted []Row     `json:"unlisted,omitempty"`
	Pending  []Pending `json:"pending,omitempty"`
}

// Encode returns the record as gzipped JSON of at most [MostBytes]. It gives up as much detail as that takes.
func (r *Record) Encode() ([]byte, error) {
	for most := mostRows; ; most = most * 2 / 3 {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		if err := errors.Join(json.NewEncoder(packer).Encode(r.within(most)), packer.Close()); err != nil {
			return nil, err
		}
		if packed.Len() <= MostBytes {
			return packed.Bytes(), nil
		}
		if most == 0 {
			return nil, fmt.Errorf("it takes %d bytes even with no detail", packed.Len())
		}
	}
}

// within returns a copy whose lists are at most that long, as far as the totals allow.
func (r Record) within(most int) Record {
	listed, surplus := takeTurns(r.Jobs, most, func(j job) string { return j.Namespace })
	var stuck, over []Row
	for i := range surplus {
		if j := &surplus[i]; j.isStuck() {
			stuck = append(stuck, j.row())
		} else {
			over = append(over, j.row())
		}
	}
	r.Jobs, r.Unlisted = listed, compacted(merged(stuck, time.Hour), most)
	r.Outcomes, r.Held = compacted(append(over, r.Outcomes...), most), compacted(r.Held, most)
	return r
}

// Decode reads what [Record.Encode] has written, in this version of the program or an earlier one.
func Decode(packed []byte) (*Record, error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	text, err := io.ReadAll(io.LimitReader(unpacker, mostUnpacked))
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	// The version is read even if another field has a type that this program does not expect.
	var r Record
	err = json.Unmarshal(text, &r)
	switch {
	case r.Version > version:
		return nil, fmt.Errorf("it has format version %d, and this program reads up to %d: use a newer podstartup-controller", r.Version, version)
	case err != nil:
		return nil, fmt.Errorf("it is damaged: %w", err)
	case r.Version < 1:
		return nil, errors.New("it is damaged: it has no format version")
	}
	return &r, nil
}
