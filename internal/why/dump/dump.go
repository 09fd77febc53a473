// Package dump reads the saved output of `kubectl get` and `kubectl cluster-info dump`, and support bundles.
//
// It cuts lists apart itself and holds one item at a time, so that memory follows the number of
// objects. The libraries decode a document whole: BenchmarkRead shows what that takes for one long list.
package dump

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	k8sruntime "k8s.io/apimachinery/pkg/runtime"
)

const (
	advice     = "give the output of kubectl get -o yaml or -o json"
	bufferSize = 64 << 10
)

var errCutShort = errors.New("the input ends in the middle of a list: it was cut short")

// foreignError means that the input is no saved output at all, rather than a broken one.
type foreignError struct{ error }

func (e foreignError) Unwrap() error { return e.error }

// item is the text of one object.
type item struct {
	text []byte
	yaml bool
	// where is the item's place in the input, such as "line 12".
	where string
	// list is the type of the enclosing list, if any. The items of a PodList and its like do not repeat it.
	// It may follow them, so it is read only once the whole input has been split.
	list *header
}

// read returns the objects of one file, stripped for a diagnosis, in no particular order.
func (c *collector) read(ctx context.Context, text *bufio.Reader) ([]k8sruntime.Object, error) {
	split, lines := splitYAML, &withoutLogs{in: text, keepLines: true}
	if start, _ := text.Peek(512); bytes.IndexAny(bytes.TrimSpace(start), "{[") == 0 {
		split, lines.keepLines = c.splitJSON, false
	}

	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0) + 1)
	count := 0
	documents, err := split(lines, func(it item) error {
		if count++; count > maxObjects {
			return errTooMany
		}
		position := count
		group.Go(func() error { return c.add(it, position) })
		return ctx.Err()
	})
	switch {
	case group.Wait() != nil:
		return nil, c.failure
	case err != nil:
		return nil, err
	case documents == 0:
		return nil, foreignError{errors.New("the input is empty: " + advice)}
	}
	return c.finish()
}

// collector decodes items side by side.
type collector struct {
	// kind is that of items which give none, nor does their list.
	kind       header
	seen       *sightings
	aliasBytes atomic.Int64
	// large lets only one large text be parsed at a time.
	large sync.Mutex

	mu      sync.Mutex
	usage   usage
	objects []k8sruntime.Object
	// untyped are the items that wait for their list's kind.
	untyped []item
	// Of several broken items, the first is reported, whichever is decoded first.
	failure  error
	failedAt int
}

func (c *collector) add(it item, position int) error {
	var decoded []k8sruntime.Object
	err := c.toJSON(&it)
	if err == nil {
		decoded, err = c.decodeJSON(it.text, header{}, 0)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if errors.Is(err, errUntyped) && it.list != nil {
		c.untyped = append(c.untyped, it)
		return nil
	}
	c.objects = append(c.objects, decoded...)
	if err != nil && (c.failure == nil || position < c.failedAt) {
		c.failure, c.failedAt = fmt.Errorf("%s: %w", it.where, err), position
		if position == 1 && isForeign(err) {
			c.failure = foreignError{c.failure}
		}
	}
	return err
}

func isForeign(err error) bool {
	return errors.Is(err, errUntyped) || errors.Is(err, errNoObject) || errors.Is(err, errManifest)
}

func (c *collector) finish() ([]k8sruntime.Object, error) {
	for i, it := range c.untyped {
		list := *it.list
		if list.Kind == "" {
			list = c.kind
		}
		decoded, err := c.decodeJSON(it.text, list, 0)
		if err != nil {
			if err = fmt.Errorf("%s: %w", it.where, err); len(c.objects) == 0 && isForeign(err) {
				err = foreignError{err}
			}
			return nil, err
		}
		c.objects, c.untyped[i] = append(c.objects, decoded...), item{}
	}
	return c.objects, nil
}

// asText unpacks gzip, and decodes as kubectl does.
func asText(in io.Reader) (_ *bufio.Reader, err error) {
	raw := bufio.NewReader(in)
	if start, _ := raw.Peek(2); string(start) == "\x1f\x8b" {
		if in, err = unpack(raw); err != nil {
			return nil, err
		}
		raw = bufio.NewReader(in)
	}
	start, _ := raw.Peek(512)
	// kubectl refuses UTF-16 that has no byte order mark, but our releases have read it.
	encoding := unicode.UTF8
	switch bytes.IndexByte(start, 0) {
	case 0:
		encoding = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case 1:
		encoding = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	return bufio.NewReaderSize(transform.NewReader(raw, unicode.BOMOverride(encoding.NewDecoder())), bufferSize), nil
}
