// Package dump reads saved `kubectl get -o yaml` and `-o json` output. It holds
// one list item at a time, so memory follows the number of objects, not the file's size.
package dump

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	k8sruntime "k8s.io/apimachinery/pkg/runtime"
)

const (
	// MaxBytes bounds one input. 50,000 pods of 40 KiB each fit.
	MaxBytes = 2 << 30
	// MaxObjectBytes bounds one object. The API server stores none above 1.5 MiB.
	MaxObjectBytes = 16 << 20
)

const advice = "give the output of kubectl get -o yaml or -o json"

var (
	errTooLarge       = fmt.Errorf("the input is larger than the limit of %d GiB: save fewer namespaces at a time", MaxBytes>>30)
	errObjectTooLarge = fmt.Errorf("one object is larger than the limit of %d MiB: %s", MaxObjectBytes>>20, advice)
	errCutShort       = errors.New("the input ends in the middle of a list: it was cut short")
)

// item is the text of one object.
type item struct {
	text []byte
	yaml bool
	// where is the item's place in the input, such as "line 12".
	where string
	// list is the type of the enclosing list. The API server's own lists, such
	// as a PodList, do not repeat it in each item.
	list header
}

// Read returns the input's objects, stripped for a diagnosis, in no particular order.
func Read(ctx context.Context, in io.Reader) ([]k8sruntime.Object, error) {
	return read(ctx, in, MaxBytes)
}

func read(ctx context.Context, in io.Reader, limit int64) ([]k8sruntime.Object, error) {
	if file, ok := in.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > limit {
			return nil, errTooLarge
		}
	}
	text := bufio.NewReaderSize(asUTF8(&limitedReader{in: in, left: limit, err: errTooLarge}), 64<<10)
	split := splitYAML
	if start, _ := text.Peek(512); len(bytes.TrimSpace(start)) > 0 && bytes.ContainsAny(bytes.TrimSpace(start)[:1], "{[") {
		split = splitJSON
	}

	var (
		mu      sync.Mutex
		objects []k8sruntime.Object
		// Of several broken items, the first is reported, whichever is decoded first.
		failure  error
		failedAt int
	)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0) + 1)
	count := 0
	documents, err := split(text, func(it item) error {
		count++
		position := count
		group.Go(func() error {
			decoded, err := it.decode()
			mu.Lock()
			defer mu.Unlock()
			objects = append(objects, decoded...)
			if err != nil && (failure == nil || position < failedAt) {
				failure, failedAt = fmt.Errorf("%s: %w", it.where, err), position
			}
			return err
		})
		return ctx.Err()
	})
	switch {
	case group.Wait() != nil:
		return nil, failure
	case err != nil:
		return nil, err
	case documents == 0:
		return nil, errors.New("the input is empty: " + advice)
	}
	return objects, nil
}

// asUTF8 drops a byte order mark and decodes UTF-16, which PowerShell writes.
func asUTF8(in io.Reader) io.Reader {
	buffered := bufio.NewReader(in)
	var unmarked transform.Transformer = transform.Nop
	// With no mark, the zero half of the first ASCII character gives the byte order away.
	switch start, _ := buffered.Peek(2); {
	case len(start) < 2 || (start[0] == 0) == (start[1] == 0):
	case start[1] == 0:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	default:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	}
	return transform.NewReader(buffered, unicode.BOMOverride(unmarked))
}

// limitedReader fails past its limit, where [io.LimitedReader] would look like the end.
type limitedReader struct {
	in   io.Reader
	left int64
	err  error
}

func (r *limitedReader) Read(p []byte) (int, error) {
	if r.left < 0 {
		return 0, r.err
	}
	n, err := r.in.Read(p[:min(int64(len(p)), r.left+1)])
	if r.left -= int64(n); r.left < 0 {
		return 0, r.err
	}
	return n, err
}
