package dump

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"time"

	"go.yaml.in/yaml/v3"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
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
	// maxPassedOver is all that a tar holds, logs included.
	maxPassedOver = 4 << 30
	maxZipIndex   = 32 << 20
	// maxArchiveDepth allows a bundle in a zip.
	maxArchiveDepth = 2

	// A few bytes of text can stand for hundreds in memory. maxEntries bounds the fields and list entries of a text
	// that is parsed whole, and maxObjectEntries those of an object that is kept.
	maxEntries, maxObjectEntries = 750_000, 100_000
	// maxContainers is for one pod, and so is maxVolumes.
	maxContainers, maxVolumes = 1000, 5000
	// maxHeld is the memory that objects may take where their text is much smaller, as that of real ones never is.
	maxHeld = 256 << 20
)

var (
	errTooLarge       = fmt.Errorf("the input is larger than the limit of %d GiB: save fewer namespaces at a time", MaxBytes>>30)
	errObjectTooLarge = fmt.Errorf("one object is larger than the limit of %d MiB: %s", MaxObjectBytes>>20, advice)
	errTooMany        = fmt.Errorf("the input has more than the limit of %d objects: save fewer namespaces at a time", maxObjects)
	errTooDeep        = fmt.Errorf("lists are nested deeper than the limit of %d: %s", maxNesting, advice)
	errAliases        = fmt.Errorf("YAML aliases expand the input by more than the limit of %d MiB: %s", maxAliasBytes>>20, advice)
	errPacked         = fmt.Errorf("the packed data is larger than the limit of %d MiB: unpack it first", maxPacked>>20)
	errUnpacked       = fmt.Errorf("it unpacks to more than the limit of %d GiB, or of %d times its size", maxUnpacked>>30, maxRatio)
	errPassedOver     = fmt.Errorf("the archive holds more than the limit of %d GiB: unpack it first", maxPassedOver>>30)
	errZipIndex       = fmt.Errorf("the archive's index is larger than the limit of %d MiB: unpack it first", maxZipIndex>>20)
	errEntries        = fmt.Errorf("one object has more than the limit of %d fields and list entries: %s", maxObjectEntries, advice)
	errContainers     = fmt.Errorf("a pod has more than the limit of %d containers or %d volumes: %s", maxContainers, maxVolumes, advice)
	errHeld           = fmt.Errorf("its lists are long and nearly empty, and pass the limit of %d MiB of memory for one object, or of %d MiB for all: %s", MaxObjectBytes>>20, maxHeld>>20, advice)
)

// budget is the bytes that may still be read, and the error for more.
type budget struct {
	left int64
	err  error
	// passable is what may still be unpacked of a tar, whether it is read or not.
	passable int64
}

func unpackedBudget(packed int64) *budget {
	return &budget{left: min(maxUnpacked, max(MaxObjectBytes, maxRatio*packed)), err: errUnpacked}
}

// usage is what the objects so far come to.
type usage struct{ objects, text, held int64 }

// add counts an object that takes so much memory, and was decoded from so much text.
func (u *usage) add(held, text int) error {
	u.objects, u.text, u.held = u.objects+1, u.text+int64(text), u.held+int64(held)
	switch {
	case u.objects > maxObjects:
		return errTooMany
	case held > MaxObjectBytes || u.held > max(maxHeld, 4*u.text):
		return errHeld
	}
	return nil
}

// heldBy is about the memory that a value points to. It leaves out strings, which take no more than their text.
func heldBy(v reflect.Value) (size int) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			size = int(v.Elem().Type().Size()) + heldBy(v.Elem())
		}
	case reflect.Struct:
		// A time points to its zone, which all share.
		for i := 0; i < v.NumField() && v.Type() != reflect.TypeFor[time.Time](); i++ {
			size += heldBy(v.Field(i))
		}
	case reflect.Slice:
		for i := 0; i < v.Len() && v.Type().Elem().Kind() != reflect.Uint8; i++ {
			size += int(v.Type().Elem().Size()) + heldBy(v.Index(i))
		}
	case reflect.Map:
		for entry := v.MapRange(); entry.Next(); {
			size += int(v.Type().Key().Size()+v.Type().Elem().Size()) + heldBy(entry.Value())
		}
	}
	return size
}

// checkContainers refuses a pod or a Job whose diagnosis, which compares each part with the others, would take too long.
func checkContainers(obj runtime.Object) error {
	var pod v1.Pod
	switch obj := obj.(type) {
	case *v1.Pod:
		pod = *obj
	case *batchv1.Job:
		pod.Spec = obj.Spec.Template.Spec
	}
	spec, status := &pod.Spec, &pod.Status
	if max(len(spec.Containers)+len(spec.InitContainers), len(status.ContainerStatuses)+len(status.InitContainerStatuses)) > maxContainers || len(spec.Volumes) > maxVolumes {
		return errContainers
	}
	return nil
}

// entries is about how many fields and list entries a JSON or YAML text has.
func entries(text []byte, yaml bool) int {
	n := bytes.Count(text, []byte(","))
	if yaml {
		n -= bytes.Count(text, []byte(",\n"))
		for _, start := range []string{"\n", "- ", "[", "{"} {
			n += bytes.Count(text, []byte(start))
		}
	}
	return n
}

// limitedReader fails past its limit, where [io.LimitedReader] would look like the end.
type limitedReader struct {
	in io.Reader
	*budget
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
	packed, err := io.ReadAll(&limitedReader{in, &budget{left: maxPacked, err: errPacked}})
	if err != nil {
		return nil, err
	}
	text, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		_, err = io.Copy(io.Discard, &limitedReader{text, unpackedBudget(int64(len(packed)))})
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
