package diagnose_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

// report is a public bug report on GitHub, as objects. The components' messages are the report's, and the objects around them are made up to fit.
// The right answers are model-labelled, from what the thread found.
type report struct {
	source string
	// verdicts are the right ones, and cause is what the answer must match to name the real cause.
	verdicts, cause string
	// objects starts with the one to ask about.
	objects objects
}

// missedVerdicts are the reports that the diagnosis gets wrong. docs/kubectl-why.md has the scores.
var missedVerdicts = map[string]bool{
	// One node only lacks room, so the pod might yet fit there.
	"kubernetes-sigs/karpenter#932": true,
	// These two errors have lasted for seconds, and a driver that is starting gives the same.
	"equinixmetal-archive/csi-packet#15": true, "NVIDIA/k8s-device-plugin#119": true,
	// This operator calls its resting state "reconciling".
	"banzaicloud/terraform-provider-k8s#65": true,
	// These look like an outage or a slow start, and have lasted for less than an hour.
	"minio/directpv#701": true, "cri-o/cri-o#189": true, "gopaddle-io/configurator#74": true, "gitpod-io/gitpod#4382": true,
	"vitobotta/hetzner-k3s#156": true, "kubernetes-csi/csi-driver-host-path#71": true,
	// Nothing at hand shows that the work which uses up the limit will stay.
	"lucidworks/fusion-cloud-native#198": true, "aws/karpenter-provider-aws#6292": true,
	// Many kinds never get a status.
	"kubeflow/trainer#1856": true,
}

// missedCause is the one report whose cause the message leaves out. The fix does ask for a pull Secret.
const missedCause = "kubernetes/kubernetes#83348"

func TestPublicReports(t *testing.T) {
	for _, r := range slices.Concat(firstSample(), secondSample(), thirdSample()) {
		for _, obj := range r.objects {
			diagnose.Strip(obj)
		}
		subject := r.objects[0].(metav1.Object)
		d := diagnose.NewIndex(&diagnose.Snapshot{Objects: r.objects, Now: now}).Select(diagnose.Query{Kind: kindOf(r.objects[0]), Name: subject.GetName()})[0]
		said := d.Note
		if d.Blocker != nil {
			said = string(d.Blocker.Reason) + ": " + d.Blocker.Message
		}
		if isRight := strings.Contains(r.verdicts, string(d.Verdict)); isRight == missedVerdicts[r.source] {
			t.Errorf("%s: verdict %s, where %s is right: %s", r.source, d.Verdict, r.verdicts, said)
		}
		if isNamed := regexp.MustCompile("(?i)" + r.cause).MatchString(said); isNamed == (r.source == missedCause) {
			t.Errorf("%s: the cause is %q, and the answer: %s", r.source, r.cause, said)
		}
	}
}
