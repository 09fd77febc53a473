package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// Store keeps results, and the page and charts made from them, in a folder.
type Store struct {
	// Docs holds the page whose generated sections are filled in.
	Docs string
	// Out is where everything is written. It may be Docs.
	Out string

	mu sync.Mutex
}

// Save merges a result into the saved ones, and renders them.
func (s *Store) Save(set func(*Results)) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	results, err := s.load()
	if err != nil {
		return err
	}
	set(results)
	data, err := json.MarshalIndent(results, "", "  ")
	if err != nil {
		return err
	}
	if err := s.write(resultsFile, string(data)+"\n"); err != nil {
		return err
	}
	return s.Render()
}

// Render writes the page and the charts.
func (s *Store) Render() error {
	files, err := s.files()
	for name, content := range files {
		err = errors.Join(err, s.write(name, content))
	}
	return err
}

// PeerTable returns the saved accuracy of each rule, as Markdown for other pages.
func (s *Store) PeerTable() (string, error) {
	results, err := s.load()
	if err != nil || results.Accuracy == nil {
		return notMeasured + "\n", err
	}
	accuracy := results.Accuracy.section()
	var rows [][]string
	for _, r := range accuracy.rows {
		rows = append(rows, r.cells)
	}
	return table(accuracy.columns, rows), nil
}

func (s *Store) files() (map[string]string, error) {
	results, err := s.load()
	if err != nil {
		return nil, err
	}
	page, err := os.ReadFile(filepath.Join(s.Docs, pageFile))
	if err != nil {
		return nil, err
	}
	return results.render(string(page))
}

func (s *Store) load() (*Results, error) {
	results, path := &Results{}, filepath.Join(s.Out, resultsFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return results, nil
	}
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	// The next save would drop a field that is not understood.
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(results); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return results, nil
}

func (s *Store) write(name, content string) error {
	return task.WriteFile(filepath.Join(s.Out, name), []byte(content), 0o644)
}
