package dump

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"regexp"

	"go.yaml.in/yaml/v3"
)

// The limits of one input.
const (
	// MaxBytes lets 50,000 pods of 40 KiB each fit.
	MaxBytes = 2 << 30
	// MaxObjectBytes is far above the 1.5 MiB that the API server stores.
	MaxObjectBytes = 16 << 20
	maxObjects     = 1_000_000
	// maxNesting is of lists within lists.
	maxNesting = 8
	// maxAliasBytes is what all of an input's YAML aliases may add to it.
	maxAliasBytes = 16 << 20
	// A gzip file is measured before it is parsed, which is quick only up to this size.
	maxPacked, maxUnpacked = 256 << 20, 1 << 30
	// maxRatio is about three times what gzip makes of pods that differ only in their names.
	maxRatio = 500
)

var (
	errTooLarge       = fmt.Errorf("the input is larger than the limit of %d GiB: save fewer namespaces at a time", MaxBytes>>30)
	errObjectTooLarge = fmt.Errorf("one object is larger than the limit of %d MiB: %s", MaxObjectBytes>>20, advice)
	errTooMany        = fmt.Errorf("the input has more than the limit of %d objects: save fewer namespaces at a time", maxObjects)
	errTooDeep        = fmt.Errorf("lists are nested deeper than the limit of %d: %s", maxNesting, advice)
	errAliases        = fmt.Errorf("YAML aliases expand the input by more than the limit of %d MiB: %s", maxAliasBytes>>20, advice)
	errPacked         = fmt.Errorf("the gzip data is larger than the limit of %d MiB: unpack it first", maxPacked>>20)
	errUnpacked       = fmt.Errorf("the gzip data unpacks to more than the limit of %d GiB, or of %d times its size", maxUnpacked>>30, maxRatio)
)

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

// unpack goes through the data twice, so that too much is refused before any is parsed.
func unpack(in io.Reader) (io.Reader, error) {
	packed, err := io.ReadAll(&limitedReader{in: in, left: maxPacked, err: errPacked})
	if err != nil {
		return nil, err
	}
	text, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		limit := min(maxUnpacked, max(MaxObjectBytes, maxRatio*int64(len(packed))))
		_, err = io.Copy(io.Discard, &limitedReader{in: text, left: limit, err: errUnpacked})
	}
	if err != nil {
		return nil, fmt.Errorf("unpacking it: %w", err)
	}
	return text, text.Reset(bytes.NewReader(packed))
}

var anchor = regexp.MustCompile(`&[\w-]`)

// aliasGrowth returns about how many bytes its aliases add to a YAML text. The libraries count only nodes, not their size.
func aliasGrowth(text []byte) (int64, error) {
	if bytes.IndexByte(text, '*') < 0 || !anchor.Match(text) {
		return 0, nil
	}
	var root yaml.Node
	if err := yaml.Unmarshal(text, &root); err != nil {
		return 0, err
	}
	const perNode = 16
	var growth int64
	sizes := map[*yaml.Node]int64{}
	var measure func(*yaml.Node) int64
	measure = func(node *yaml.Node) int64 {
		// An anchor comes before its aliases. One that contains its own is refused when it is decoded.
		if node.Alias != nil {
			growth += sizes[node.Alias]
			return sizes[node.Alias]
		}
		size := int64(len(node.Value)) + perNode
		for _, child := range node.Content {
			size = min(size+measure(child), maxAliasBytes+1)
		}
		sizes[node] = size
		return size
	}
	measure(&root)
	return growth, nil
}
