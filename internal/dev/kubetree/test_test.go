package kubetree

import (
	"io"
	"strings"
	"testing"
)

func TestOnlyANamedFailureCanBeRunAgain(t *testing.T) {
	const failure = `{"Action":"fail","Package":"p","Test":"TestA/sub"} {"Action":"fail","Package":"p","Test":"TestA"} {"Action":"fail","Package":"p"}`
	for events, want := range map[string]struct {
		failed int
		broken bool
	}{
		`{"Action":"pass","Package":"p","Test":"TestA"} {"Action":"pass","Package":"p"}`: {},
		failure: {failed: 1},
		failure + `{"Action":"fail","Package":"unbuilt"}`:                                {failed: 1, broken: true},
		`{"Action":"output","Package":"p","Test":"TestA","Output":"panic: x"}` + failure: {failed: 1, broken: true},
	} {
		if failed, err := readTests(strings.NewReader(events), io.Discard); len(failed) != want.failed || (err != nil) != want.broken {
			t.Errorf("%s: got %v and %v", events, failed, err)
		}
	}
}
