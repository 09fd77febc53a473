package policy

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

const (
	fileHead     = "apiVersion: controller.podstartup.io/v1alpha1\nkind: JobPolicy\nrules: "
	failEveryJob = "[{action: FailJob}]"
)

func pick[T any](r *rand.Rand, values ...T) T { return values[r.IntN(len(values))] }

// caseOf is about a Job's pod.
func caseOf(namespace string, reason api.Reason, inferred bool) Case {
	cause := evidence.Cause{Reason: reason, Namespace: namespace}
	return Case{Evidence: evidence.Evidence{Cause: cause, Premise: evidence.PremiseOf(reason)}, Inferred: inferred, Owner: JobKind}
}

func load(t *testing.T, rules string) *Policy {
	t.Helper()
	policy := Default()
	if err := policy.Load([]byte(fileHead + rules)); err != nil {
		t.Fatal(err)
	}
	return &policy
}

func TestTheShippedPolicies(t *testing.T) {
	acts := func(rule string, action Action, wait time.Duration) Decision {
		return Decision{Rule: rule, Action: action, Wait: wait, Vouched: true}
	}
	tests := []struct {
		folder string
		Case
		want Decision
	}{
		{"policy", caseOf("team", "InvalidImageName", true), acts("bad-image-name", FailJob, 30*time.Second)},
		{"policy", caseOf("team", "SecretNotFound", false), acts("missing-secret", FailJob, 5*time.Minute)},
		{"policy", caseOf("team", "HostPathUnavailable", true), acts("try-another-node", Retry, 5*time.Minute)},
		{"policy", caseOf("research", "InvalidImageName", false), acts("leave-research-alone", Keep, DefaultTerminalGrace)},
		{"policy", caseOf("team", "FromTheFuture", false), Decision{Action: Keep}},
		{"diagnosis", caseOf("team", "PullSecretNotFound", true), Decision{Action: Keep}},
		{"diagnosis", caseOf("team", "ImageUnavailable", true), Decision{Action: Keep}},
		{"diagnosis", caseOf("team", "ClaimNotFound", false), acts("missing-object", FailJob, 5*time.Minute)},
		{"diagnosis", caseOf("team", "HostPathUnavailable", false), Decision{Action: Keep}},
	}
	for _, tt := range tests {
		clean, err := os.ReadFile("../../../config/" + tt.folder + "/policy.yaml")
		if err != nil {
			t.Fatal(err)
		}
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(clean)
		if err != nil {
			t.Fatal(err)
		}
		text := string(clean)
		for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), string(wide), "---\n# generated\n---\n" + text + "---\n"} {
			policy := Default()
			if err := policy.Load([]byte(saved)); err != nil {
				t.Fatalf("%q: %v", saved, err)
			}
			if got := policy.Decide(tt.Case); got != tt.want {
				t.Errorf("%+v: got %+v", tt, got)
			}
		}
	}
}

func TestABadFileNamesTheFieldAndTheCause(t *testing.T) {
	const never = "Forbidden: can never match: "
	scope := Scope{ExcludeNamespaces: []string{"out"}, Selector: labels.Set{"tier": "batch"}.AsSelector()}
	match := func(match string) string { return fileHead + "[{action: FailJob, match: {" + match + "}}]" }
	after := func(first, second string) string {
		return fileHead + "[{name: first, action: Keep, match: {" + first + "}}, {action: Retry, match: {" + second + "}}]"
	}
	for text, want := range map[string]string{
		"# nothing":               "it is empty",
		"rules: [{action: Keep}]": "apiVersion: Required value",
		strings.Replace(fileHead, "alpha1", "", 1) + failEveryJob:       `apiVersion: Unsupported value: "controller.podstartup.io/v1"`,
		fileHead + failEveryJob + "\n---\nrules: []":                    "line 5: a second document",
		fileHead + failEveryJob + "\nrules: []":                         `mapping key "rules" already defined`,
		fileHead:                                                        "line 3: field rules is empty",
		fileHead + "[{Action: Keep}]":                                   "line 3: field Action not found",
		fileHead + `[{"\e[2J": Keep}]`:                                  `field \x1b[2J not found`,
		fileHead + "[{action: Fail}]":                                   `rules[0].action: Unsupported value: "Fail": supported values: "FailJob", "FailPod", "Retry", "Keep"`,
		fileHead + "[{action: Keep, gang: true}]":                       "ends no gang",
		fileHead + "[{wait: 1m}]":                                       "rules[0].action: Required value",
		fileHead + "[{action: Retry, wait: -1s}]":                       `rules[0].wait: Invalid value: "-1s": is negative`,
		fileHead + "[{action: Retry, wait: 300}]":                       `rules[0].wait: Invalid value: "300": is not a duration`,
		fileHead + "[{action: Keep, wait: 1m}]":                         "a Keep rule never acts",
		fileHead + "[{name: A b, action: Keep}]":                        "rules[0].name: Invalid value",
		fileHead + "[{name: a, action: Keep}, {name: a, action: Keep}]": `rules[1].name: Duplicate value: "a"`,

		fileHead + "\n\t- action: Keep":             "line 4 is indented with a tab",
		fileHead + "\n-\u00a0action: Keep":          "line 4 has a no-break space",
		match("selector: {matchLabels: {team: a}}"): "line 3 has a selector as an object",
		match("reasons: [ImagePullBackOff]"):        "is a container's waiting reason, which has many causes; write ImageUnavailable",

		fileHead + failEveryJob + "\nbudget: {causes: 0}":                              "budget.causes: Invalid value: 0: must be at least 1",
		fileHead + failEveryJob + "\nbudget: {per: 1d}":                                `budget.per: Invalid value: "1d": is not a duration`,
		fileHead + failEveryJob + "\nbudget: 10":                                       "cannot unmarshal",
		fileHead + failEveryJob + "\ncluster: {registries: [team-a]}":                  `cluster.registries[0]: Invalid value: "team-a": is not a host`,
		fileHead + failEveryJob + "\ncluster: {registries: ['https://a.example.com']}": "cluster.registries[0]: Invalid value",
		fileHead + failEveryJob + "\ncluster: {largestNode: {memory: 768}}":            `cluster.largestNode[memory]: Invalid value: "768": is less than any node has`,
		fileHead + failEveryJob + "\ncluster: {largestNode: {memory: 768GB}}":          "is not an amount",
		fileHead + failEveryJob + "\ncluster: {largestNode: {cpu: 96m}}":               "is less than one CPU",
		fileHead + failEveryJob + "\ncontact: " + strings.Repeat("a", 257):             "contact: Too long",
		fileHead + failEveryJob + "\ncontact: \"\\e[31m\"":                             "cannot be printed",
		fileHead + failEveryJob + "\ncontact: #batch-help":                             "field contact is empty",
		fileHead + failEveryJob + "\ncluster: {largestNode: {cpu: '1e999999999'}}":     "is not an amount",
		fileHead + failEveryJob + "\ncluster: {largestNode: {example.com/fpga: -1}}":   "is not an amount",
		fileHead + failEveryJob + "\ncluster: {largestNode: {gpu: 8}}":                 "is for no resource that a pod can request",
		fileHead + failEveryJob + "\ncluster: {largestNode: {cpu: }}":                  "field cpu is empty",
		fileHead + failEveryJob + "\ncluster: {registries: []}":                        "field registries is empty",

		match("reason: SecretNotFound"):                   "field reason not found",
		match("namespaces: "):                             "field namespaces is empty",
		match("namespaces: []"):                           "field namespaces is empty",
		match("namespaces: [~]"):                          "an entry is empty",
		match(`selector: " "`):                            "field selector is empty",
		match("selector: a===b"):                          "rules[0].match.selector: Invalid value",
		match("namespaces: [Team]"):                       `rules[0].match.namespaces[0]: Invalid value: "Team"`,
		match("classes: [Fatal]"):                         `rules[0].match.classes[0]: Unsupported value: "Fatal"`,
		match("reasons: [SecretNotFound, SecretMissing]"): `rules[0].match.reasons[1]: Unsupported value: "SecretMissing"`,
		match("classes: [Transient], inferred: true"):     "a Transient cause may pass",
		match("reasons: [ClaimUnbound], inferred: true"):  "a Transient cause may pass",
		fileHead + "[{action: Retry, match: {reasons: [QuotaExceeded], inferred: true}}]": "only FailJob can act on it",
		match("reasons: [ProcessExited], inferred: true"):                                 "a pod that has started",
		match("reasons: [ImageUnavailable]"):                                              "needs inferred: true",
		match("reasons: [SecretNotFound], classes: [Terminal]"):                           "its class is Blocked",
		match(`selector: "a=b,!a"`):                                                       "rules[0].match.selector: " + never,
		match("selector: tier=web"):                                                       "rules[0].match.selector: " + never,
		after("classes: [Terminal]", "reasons: [InvalidImageName]"):                       "rules[1]: " + never + "every pod that fits it is taken first by first",
		after("selector: team", "selector: team=a"):                                       "rules[1]: " + never,
		after("selector: tier=batch", "namespaces: [a]"):                                  "rules[1]: " + never,
		after("namespaces: [a]", "namespaces: [a], inferred: true"):                       "rules[1]: " + never,
		fileHead + "[{action: Retry}, {action: Keep, match: {namespaces: [a]}}]":          "rules[1]: " + never,
	} {
		policy := Default()
		policy.Scope = scope
		if err := policy.Load([]byte(text)); err == nil || !strings.Contains(err.Error(), want) || policy.Source != nil {
			t.Errorf("%s\ngot %v, want %q", text, err, want)
		}
	}
}

// A rule is refused only if no pod gets to it, and no accepted file acts on an inferred cause unasked.
func TestRandomPolicies(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	var cases []Case
	for _, reason := range []api.Reason{"InvalidImageName", "InvalidVolume", "SecretNotFound", "ClaimNotFound"} {
		for _, inferred := range []bool{false, true} {
			for _, namespace := range []string{"a", "b", "c"} {
				for _, set := range []labels.Set{nil, {"k": "1"}, {"k": "2"}, {"k": "x"}} {
					c := caseOf(namespace, reason, inferred)
					c.Labels = set
					cases = append(cases, c)
				}
			}
		}
	}
	refused := 0
	for range 300 {
		policy, text := Default(), fileHead
		for i := range 4 {
			entry := fmt.Sprintf("\n- {action: %s, match: {inferred: %v%s%s%s}}", pick(r, FailJob, Retry), pick(r, false, true),
				pick(r, "", ", classes: [Terminal]", ", classes: [Blocked]", ", reasons: [SecretNotFound]", ", reasons: [InvalidImageName, SecretNotFound]"),
				pick(r, "", ", namespaces: [a]", ", namespaces: [a, b]"),
				pick(r, "", ", selector: k", ", selector: k=1", ", selector: k!=1", ", selector: k>1"))
			alone := Default()
			if err := alone.Load([]byte(fileHead + entry)); err != nil {
				t.Fatal(err)
			}
			if err := policy.Load([]byte(text + entry)); err == nil {
				text += entry
				continue
			}
			refused++
			alone.Rules[0].Name = "refused"
			alone.Rules = slices.Concat(policy.Rules, alone.Rules[:1])
			for _, f := range cases {
				if alone.Decide(f).Rule == "refused" {
					t.Fatalf("rule %d was refused, but it matches %+v:\n%s", i, f, text+entry)
				}
			}
		}
		for _, f := range cases {
			if d := policy.Decide(f); d.Action != Keep && f.Inferred && !policy.Infers() {
				t.Fatalf("%+v for %+v under:\n%s", d, f, text)
			}
		}
	}
	if refused < 50 {
		t.Errorf("only %d rules were refused", refused)
	}
}

func TestTheChartKnowsEveryField(t *testing.T) {
	text, err := os.ReadFile(filepath.Join("..", "..", "..", "charts", "podstartup", "values.schema.json"))
	if err != nil {
		t.Fatal(err)
	}
	var schema struct {
		Definitions map[string]struct{ Properties map[string]json.RawMessage }
	}
	if err := json.Unmarshal(text, &schema); err != nil {
		t.Fatal(err)
	}
	for name, kind := range map[string]reflect.Type{"rule": reflect.TypeFor[fileRule](), "match": reflect.TypeFor[fileMatch](), "budget": reflect.TypeFor[fileBudget](), "cluster": reflect.TypeFor[fileCluster]()} {
		var want []string
		for field := range kind.Fields() {
			want = append(want, field.Tag.Get("yaml"))
		}
		if got := slices.Sorted(maps.Keys(schema.Definitions[name].Properties)); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("the schema's %s has %v, want %v", name, got, want)
		}
	}
}
