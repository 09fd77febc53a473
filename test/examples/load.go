// Package examples loads the folders under examples/ and runs them on a cluster.
// Its [Recorder], pod builder and predicates also serve tests that make their own pods.
package examples

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/yaml"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// Example is one folder under examples/.
type Example struct {
	Name     string
	Manifest []*unstructured.Unstructured
	Expect   Expect
	// Then is what happens to the pod once it runs. Expect describes the state after it.
	Then []Step
	// Fix holds the objects that let the pod start.
	Fix []*unstructured.Unstructured
}

// Subject returns the manifest's last pod or workload. In an example of failing a Job it is the first, for which the others wait.
func (e *Example) Subject() *unstructured.Unstructured {
	objects := slices.Backward(e.Manifest)
	if e.Expect.Job != nil {
		objects = slices.All(e.Manifest)
	}
	for _, obj := range objects {
		if _, ok := podSpecPaths[obj.GetKind()]; ok {
			return obj
		}
	}
	return nil
}

// All loads the checkout's examples, sorted by name.
func All() ([]*Example, error) {
	entries, err := os.ReadDir(task.Root("examples"))
	if err != nil {
		return nil, err
	}
	var all []*Example
	for _, entry := range entries {
		if !entry.IsDir() {
			continue
		}
		example, err := Load(task.Root("examples", entry.Name()))
		if err != nil {
			return nil, err
		}
		all = append(all, example)
	}
	return all, nil
}

// WithoutJobs drops the examples that expect a Job's outcome.
func WithoutJobs(all []*Example) []*Example {
	return slices.DeleteFunc(slices.Clone(all), func(e *Example) bool { return e.Expect.Job != nil })
}

// OfTheCondition drops those too that are for kubectl why alone.
func OfTheCondition(all []*Example) []*Example {
	return slices.DeleteFunc(WithoutJobs(all), func(e *Example) bool { return e.Expect.WhyOnly })
}

// Named loads one of the checkout's examples.
func Named(name string) (*Example, error) {
	return Load(task.Root("examples", name))
}

// Load reads an example's folder. It refuses unknown files, fields and values.
func Load(dir string) (*Example, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	e := &Example{Name: filepath.Base(dir)}
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".yaml" && filepath.Ext(entry.Name()) != ".yml" {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		if err := e.read(path); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	switch {
	case e.Expect.Description == "":
		return nil, fmt.Errorf("%s: expect.yaml: %w", dir, fs.ErrNotExist)
	case e.Subject() == nil:
		return nil, fmt.Errorf("%s: needs a manifest.yaml with a pod or a workload", dir)
	}
	return e, nil
}

func (e *Example) read(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	switch filepath.Base(path) {
	case "manifest.yaml":
		e.Manifest, err = decodeObjects(data)
	case "fix.yaml":
		e.Fix, err = decodeObjects(data)
	case "then.yaml":
		e.Then, err = decodeSteps(data)
	case "expect.yaml":
		if err = yaml.UnmarshalStrict(data, &e.Expect); err == nil {
			err = e.Expect.validate()
		}
	default:
		err = errors.New("unknown file: want manifest.yaml, expect.yaml, fix.yaml or then.yaml")
	}
	return err
}

var strictDecoder = serializer.NewCodecFactory(scheme.Scheme, serializer.EnableStrict).UniversalDeserializer()

func decodeObjects(data []byte) ([]*unstructured.Unstructured, error) {
	var objects []*unstructured.Unstructured
	reader := utilyaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(data)))
	for {
		doc, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return objects, nil
		}
		if err != nil {
			return nil, err
		}
		// The typed object only checks the fields: applying it would add its zero values.
		if _, _, err := strictDecoder.Decode(doc, nil, nil); err != nil {
			return nil, err
		}
		obj := &unstructured.Unstructured{}
		if err := yaml.Unmarshal(doc, obj); err != nil {
			return nil, err
		}
		if obj.GetName() == "" || obj.GetNamespace() != "" {
			return nil, fmt.Errorf("%s %q must have a name and no namespace", obj.GetKind(), obj.GetName())
		}
		objects = append(objects, obj)
	}
}
