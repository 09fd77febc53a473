package main

import (
	"context"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
)

// parse returns the settings that the controller would start with.
func parse(args string) (started *settings, err error) {
	cmd := newCommand(func(_ context.Context, s *settings) error {
		started = s
		return nil
	})
	cmd.SetArgs(append([]string{}, strings.Fields(args)...))
	cmd.SetErr(io.Discard)
	err = cmd.Execute()
	return started, err
}

func TestDefaults(t *testing.T) {
	s, err := parse("")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(policy.Default(), s.Policy, cmpopts.EquateEmpty(), cmpopts.IgnoreTypes(policy.Scope{})); diff != "" {
		t.Errorf("policy (-want +got):\n%s", diff)
	}
	if !s.Policy.Scope.Selector.Empty() || len(s.Policy.Scope.Namespaces) > 0 {
		t.Errorf("scope = %+v, want every pod", s.Policy.Scope)
	}
}

func TestEverySetting(t *testing.T) {
	s, err := parse(`--terminal-grace=0s --blocked-grace=1h --node-settle=2m --outage-settle=3m --bare-pods --dry-run --annotate-jobs=false
		--reason-grace=SecretNotFound=15m,InvalidImageName=1s --reason-grace=ImageNotPresent=2h
		--owner-kinds=Job.batch,Run.example.com --namespaces=a,b --exclude-namespaces=c -l team=batch
		--leader-elect --leader-elect-namespace=a --metrics-bind-address=0 --health-probe-bind-address=[::1]:80`)
	if err != nil {
		t.Fatal(err)
	}
	want := policy.Policy{
		Rules: policy.Default().Rules, Budget: policy.Default().Budget, ID: "none",
		BlockedGrace: time.Hour, NodeSettle: 2 * time.Minute, OutageSettle: 3 * time.Minute, BarePods: true, DryRun: true, NoJobRecord: true,
		ReasonGrace: map[api.Reason]time.Duration{"SecretNotFound": 15 * time.Minute, "InvalidImageName": time.Second, "ImageNotPresent": 2 * time.Hour},
		OwnerKinds:  []schema.GroupKind{{Group: "batch", Kind: "Job"}, {Group: "example.com", Kind: "Run"}},
	}
	if diff := cmp.Diff(want, s.Policy, cmpopts.IgnoreTypes(policy.Scope{})); diff != "" {
		t.Errorf("policy (-want +got):\n%s", diff)
	}
	if s.Policy.Scope.Selector.String() != "team=batch" || len(s.Policy.Scope.Namespaces) != 2 || len(s.Policy.Scope.ExcludeNamespaces) != 1 {
		t.Errorf("scope = %+v", s.Policy.Scope)
	}
}

func TestABadSettingStopsTheStart(t *testing.T) {
	t.Setenv("KUBERNETES_SERVICE_HOST", "")
	for args, want := range map[string]string{
		"--terminal-grace=-1s":                               "--terminal-grace: -1s is negative",
		"--blocked-grace=-1s":                                "--blocked-grace: -1s is negative",
		"--blocked-grace=5":                                  `"--blocked-grace" flag: time: missing unit`,
		"--node-settle=-1m":                                  "--node-settle: -1m0s is negative",
		"--reason-grace=5m":                                  `--reason-grace: "5m" is not Reason=duration`,
		"--reason-grace=SecretMissing=5m":                    `--reason-grace: "SecretMissing" is not one of [`,
		"--reason-grace=ImageUnavailable=5m":                 `--reason-grace: "ImageUnavailable" is not one of [`,
		"--reason-grace=SecretNotFound=soon":                 "--reason-grace: SecretNotFound: time: invalid duration",
		"--reason-grace=SecretNotFound=-1s":                  "--reason-grace: SecretNotFound: -1s is negative",
		"--reason-grace=SecretNotFound=1h,SecretNotFound=1s": "--reason-grace: SecretNotFound is given twice",
		"--owner-kinds=ReplicaSet.apps":                      "--owner-kinds: a ReplicaSet would recreate",
		"--owner-kinds=ReplicationController":                "--owner-kinds: a ReplicationController would recreate",
		"--owner-kinds=CronJob.batch":                        "use Job.batch",
		"--owner-kinds=Job":                                  `--owner-kinds: "Job" is not Kind.group`,
		"--owner-kinds=jobs.batch":                           `--owner-kinds: "jobs.batch" is not Kind.group`,
		"--owner-kinds=Job.batch/v1":                         `--owner-kinds: "Job.batch/v1" is not Kind.group`,
		"--owner-kinds=":                                     "--owner-kinds: is empty",
		"--selector=a===b":                                   "--selector: ",
		"--selector=":                                        "--selector: is empty",
		"--namespaces=":                                      "--namespaces: is empty",
		"--namespaces=a,,b":                                  `--namespaces: "" is not a namespace name`,
		"--exclude-namespaces=Team":                          `--exclude-namespaces: "Team" is not`,
		"--namespaces=a --exclude-namespaces=a":              `--exclude-namespaces: "a" is also in --namespaces`,
		"--leader-elect":                                     "--leader-elect-namespace: is needed",
		"--leader-elect-namespace=a/b":                       "--leader-elect-namespace: ",
		"--metrics-bind-address=8080":                        "--metrics-bind-address: ",
		"--health-probe-bind-address=:99999":                 "--health-probe-bind-address: ",
		"--kube-api-qps=0":                                   "--kube-api-qps: 0 is not positive",
		"--policy=":                                          "--policy: open : no such file",
		"--policy=main.go":                                   "--policy: main.go: yaml: line ",
		"--policy=../../config/policy/policy.yaml --owner-kinds=Run.example.com": "rules[1].action: Forbidden: can never match",
		"--dry-run false":                          `unknown command "false"`,
		"--terminal-grace=-1s --blocked-grace=-2s": "negative\n--blocked-grace",
	} {
		if s, err := parse(args); s != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: started = %v, err = %v; want an error with %q", args, s != nil, err, want)
		}
	}
}
