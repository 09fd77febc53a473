package dump

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
)

// Bundle collects the objects of files, folders and archives. It writes nothing to disk.
type Bundle struct {
	Objects []runtime.Object
	// LeftOut has an error for each file, of a folder or an archive, that looked like saved output and was not.
	LeftOut []error

	usage usage
	// files counts those that were read.
	files int
	seen  sightings
}

// HasOnlyManifests reports whether the input so far, with any file that gave an error, has objects and none of them came from a cluster.
func (b *Bundle) HasOnlyManifests() bool { return b.seen.written.Load() && !b.seen.stored.Load() }

var (
	savedExtensions = []string{".json", ".jsonl", ".yaml", ".yml"}
	errNothingSaved = fmt.Errorf("has no saved output in a %s file", strings.Join(savedExtensions, ", "))
)

// AddPath reads a file, an archive, or every saved file in a folder and below it.
func (b *Bundle) AddPath(ctx context.Context, name string) error {
	file, err := os.Open(name)
	if err != nil {
		return fmt.Errorf("%s: %w", name, errors.Unwrap(err))
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.IsDir() {
		return b.Add(ctx, name, file)
	}
	before := b.files
	if err := b.folder(ctx, name); err != nil || b.files > before {
		return err
	}
	return fmt.Errorf("%s: the folder %w", name, errNothingSaved)
}

// Add reads one file or archive. The name is for errors.
func (b *Bundle) Add(ctx context.Context, name string, in io.Reader) (err error) {
	before, raw := b.files, bufio.NewReaderSize(in, bufferSize)
	if format := formatOf(raw); format == notArchive {
		_, err = b.file(ctx, member{size: sizeOf(in), in: raw, budget: &budget{left: MaxBytes, err: errTooLarge}})
	} else if err = b.archive(ctx, format, member{size: sizeOf(in), in: raw, at: readerAt(in)}); err == nil && b.files == before {
		err = fmt.Errorf("the archive %w", errNothingSaved)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (b *Bundle) folder(ctx context.Context, root string) error {
	return fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		full := filepath.Join(root, name)
		m := member{name: name, budget: &budget{left: MaxBytes, err: errTooLarge}}
		if err == nil && !entry.IsDir() && m.isCandidate() {
			err = b.open(ctx, full, m)
		} else if err != nil {
			err = b.leaveOut(m, err, m.kind() != header{})
		}
		if err != nil {
			return fmt.Errorf("%s: %w", root, err)
		}
		return nil
	})
}

func (b *Bundle) open(ctx context.Context, full string, m member) error {
	// A link is followed, but not to a pipe, which might never answer.
	info, err := os.Stat(full)
	if err == nil && !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(full)
	if err != nil {
		return b.leaveOut(m, errors.Unwrap(err), m.kind() != header{})
	}
	defer file.Close()
	m.in, m.at, m.size = file, file, sizeOf(file)
	return b.member(ctx, m)
}

// member is a file that is about to be read.
type member struct {
	// name is its path in its folder or archive.
	name string
	// size is 0 if it is not known.
	size int64
	in   io.Reader
	// at, unless nil, reads the same bytes from anywhere.
	at     io.ReaderAt
	budget *budget
	// depth counts the archives that it is in.
	depth int
}

func (m member) isCandidate() bool {
	// macOS puts a hidden ._name beside each file of an archive.
	base := strings.ToLower(path.Base(m.name))
	return base[0] != '.' && (m.isArchive() || slices.Contains(savedExtensions, path.Ext(strings.TrimSuffix(base, ".gz"))))
}

func (m member) isArchive() bool {
	return m.depth < maxArchiveDepth && slices.Contains([]string{".zip", ".tar", ".tgz"}, path.Ext(strings.TrimSuffix(strings.ToLower(m.name), ".gz")))
}

// kindsByName are the files that an answer rests on, as the collectors name them.
var kindsByName = map[string]header{
	"pods": {APIVersion: "v1", Kind: "Pod"}, "events": {APIVersion: "v1", Kind: "Event"}, "nodes": {APIVersion: "v1", Kind: "Node"},
	"deployments": {APIVersion: "apps/v1", Kind: "Deployment"}, "replicasets": {APIVersion: "apps/v1", Kind: "ReplicaSet"},
	"statefulsets": {APIVersion: "apps/v1", Kind: "StatefulSet"}, "daemonsets": {APIVersion: "apps/v1", Kind: "DaemonSet"},
	"jobs": {APIVersion: "batch/v1", Kind: "Job"}, "cronjobs": {APIVersion: "batch/v1", Kind: "CronJob"},
}

// kind is what the path says that the file holds, as in pods.json, pods/NAMESPACE.json and pods/NAME/NAME.yaml.
func (m member) kind() header {
	name := strings.TrimSuffix(strings.ToLower(m.name), ".gz")
	dir, stem := path.Dir(name), strings.TrimSuffix(path.Base(name), path.Ext(name))
	if kind, ok := kindsByName[stem]; ok || strings.HasSuffix(stem, "errors") {
		return kind
	}
	if path.Base(dir) == stem {
		dir = path.Dir(dir)
	}
	return kindsByName[path.Base(dir)]
}

// member reads a file of a folder or an archive. Only one that an answer rests on can fail it.
func (b *Bundle) member(ctx context.Context, m member) error {
	if m.isArchive() {
		raw, before := bufio.NewReaderSize(m.in, bufferSize), len(b.Objects)
		m.in = raw
		err := b.archive(ctx, formatOf(raw), m)
		return b.leaveOut(m, err, errors.As(err, new(neededError)) || len(b.Objects) > before)
	}
	startsLikeOurs, err := b.file(ctx, m)
	needed := startsLikeOurs || m.kind() != header{}
	// Other programs have files of such names, but pods are too much to lose.
	if errors.As(err, new(foreignError)) {
		needed = m.kind().Kind == "Pod" && !errors.Is(err, errManifest)
	}
	return b.leaveOut(m, err, needed || ctx.Err() != nil)
}

// neededError is that of a file which an answer rests on.
type neededError struct{ error }

func (e neededError) Unwrap() error { return e.error }

func (b *Bundle) leaveOut(m member, err error, needed bool) error {
	if err == nil {
		return nil
	}
	if err = fmt.Errorf("%s: %w", m.name, err); needed {
		return neededError{err}
	}
	b.LeftOut = append(b.LeftOut, err)
	return nil
}

var (
	firstKind = regexp.MustCompile(`\bkind"?: *"?(\w+?)(?:List)?\b`)
	wasServed = regexp.MustCompile(`\b(?:uid|resourceVersion|status|items)"?:`)
)

// file reads saved output. Even if that fails, it tells whether the text starts as one that an answer rests on.
func (b *Bundle) file(ctx context.Context, m member) (startsLikeOurs bool, _ error) {
	text, err := asText(m.in)
	if err != nil {
		return false, err
	}
	start, _ := text.Peek(8 << 10)
	start = slices.Clone(start)
	for _, match := range firstKind.FindAllSubmatch(start, 2) {
		if kind := string(match[1]); kind != "List" {
			_, ours := kindsByName[strings.ToLower(kind)+"s"]
			startsLikeOurs = ours && wasServed.Match(start)
			break
		}
	}
	if m.size > m.budget.left {
		return startsLikeOurs, m.budget.err
	}
	c := &collector{usage: b.usage, kind: m.kind(), seen: &b.seen}
	objects, err := c.read(ctx, bufio.NewReaderSize(&limitedReader{text, m.budget}, bufferSize))
	if err == nil {
		b.Objects, b.usage, b.files = append(b.Objects, objects...), c.usage, b.files+1
	} else if mistake := mistakeIn(start); mistake != nil && errors.As(err, new(foreignError)) {
		err = foreignError{mistake}
	} else if mistake != nil {
		err = mistake
	}
	return startsLikeOurs, err
}

func sizeOf(in io.Reader) int64 {
	if file, ok := in.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

func readerAt(in io.Reader) io.ReaderAt {
	if sizeOf(in) > 0 {
		return in.(*os.File)
	}
	return nil
}
