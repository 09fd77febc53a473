package infer_test

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

// trueAnswers has what each recorded origin says of its image. Any other is down, or fails after it has found the image.
var trueAnswers = map[string]evidence.Answer{
	"notag": evidence.Absent, "norepo": evidence.Absent, "armindex": evidence.WrongPlatform,
	"hub": evidence.Refused, "basic": evidence.Refused, "tok401": evidence.Refused, "tok403": evidence.Refused, "e403": evidence.Refused,
}

// hidden lists the cases whose text has another answer than the origin's, with nothing in it that would tell.
var hidden = map[string]map[evidence.Answer]string{
	"containerd-2.4": {
		evidence.Absent: "html404/none html404/miss hub/miss basic/miss tok401/miss tok403/miss tok429/miss tok503/miss refused/miss dns/miss tls/miss " +
			"refused/only e503/named-cache e429/named-cache dns/named-cache",
		evidence.Refused:       "refused/basic",
		evidence.WrongPlatform: "ok/armindex",
		evidence.NoAnswer:      "notag/e503 notag/e403",
	},
	"containerd-1.6": {
		evidence.Absent:        "html404/none html404/miss e503/named-cache e429/named-cache dns/named-cache",
		evidence.WrongPlatform: "ok/armindex",
		evidence.NoAnswer:      "notag/e503 notag/refused notag/e403 notag/basic",
	},
	"cri-o-1.37": {
		evidence.Absent:        "e503/named-cache e429/named-cache dns/named-cache",
		evidence.WrongPlatform: "ok/armindex",
		// The mirror that is down may be the only one that has the image.
		evidence.NoAnswer: "notag/e503 notag/refused",
	},
}

var imageOfARow = regexp.MustCompile(`[\w.:-]+/app\d?:1`)

func TestRecordedPulls(t *testing.T) {
	for runtime, exceptions := range hidden {
		rows, err := os.ReadFile("testdata/pulls/" + runtime + ".tsv")
		if err != nil {
			t.Fatal(err)
		}
		failed := 0
		for row := range strings.Lines(string(rows)) {
			fields := strings.Split(strings.TrimSpace(row), "\t")
			name, code := fields[0], fields[1]
			text, err := strconv.Unquote(fields[2])
			if err != nil {
				t.Fatal(err)
			}
			if code == "OK" {
				continue
			}
			failed++
			origin, _, _ := strings.Cut(name, "/")
			want := trueAnswers[origin]
			for answer, names := range exceptions {
				if slices.Contains(strings.Fields(names), name) {
					want = answer
				}
			}
			// The event has the error with or without its code, and a newer kubelet repeats it during the back-off.
			image, coded := imageOfARow.FindString(text), "rpc error: code = "+code+" desc = "+text
			for _, text := range []string{text, coded, "Back-off pulling image " + strconv.Quote(image) + ": ErrImagePull: " + coded} {
				if got := infer.Pull(text, image); got != want {
					t.Errorf("%s, %s: got %q, want %q, for %s", runtime, name, got, want, text)
				}
			}
		}
		if failed < 50 {
			t.Errorf("%s has only %d failed pulls", runtime, failed)
		}
	}
}

func TestPullsWithCredentials(t *testing.T) {
	const (
		image   = "registry.example.com/remote:1"
		resolve = `failed to pull and unpack image "` + image + `": failed to resolve reference "` + image + `": `
		absent  = resolve + image + ": not found"
		refused = resolve + "failed to authorize: failed to fetch oauth token: unexpected status: 401 Unauthorized"
		noHost  = resolve + `failed to do request: Head "https://registry.example.com/v2/remote/manifests/1": dial tcp: lookup registry.example.com: no such host`
	)
	for text, want := range map[string]evidence.Answer{
		"[" + absent + ", " + refused + "]":  evidence.Absent,
		"[" + refused + ", " + absent + "]":  evidence.Absent,
		"[" + refused + ", " + noHost + "]":  evidence.NoAnswer,
		"[" + refused + ", " + refused + "]": evidence.Refused,
		// The registry has the image by the time that a layer is fetched, perhaps from a bucket with rules of its own.
		"failed to copy: httpReadSeeker: failed open: unexpected status code https://bucket.example.com/sha256/ab: 403 Forbidden": evidence.NoAnswer,
		"failed to copy: could not fetch content descriptor sha256:ab from remote: not found":                                     evidence.NoAnswer,

		resolve + "unexpected status from HEAD request to http://127.0.0.1:5000/v2/remote/manifests/1?ns=registry.example.com: 401 Unauthorized": evidence.Refused,
		resolve + "pulling from host registry.example.com:443 failed with status code [manifests 1]: 401 Unauthorized":                           evidence.Refused,
	} {
		if got := infer.Pull(text, image); got != want {
			t.Errorf("got %q, want %q, for %s", got, want, text)
		}
	}
	if got := infer.Pull("pulling from host registry-1.docker.io failed with status code [manifests 1]: 401 Unauthorized", "team/app:1"); got != evidence.Refused {
		t.Errorf("Docker Hub's own host gives %q", got)
	}
}
