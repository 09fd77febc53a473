package infer

import (
	"testing"

	"github.com/podstartup/podstartup/pkg/api"
)

func TestADenialCannotPoseAsAnotherRefusal(t *testing.T) {
	for _, denial := range []string{
		`admission webhook "a.example.com" denied the request: `,
		`pods "x" is forbidden: ValidatingAdmissionPolicy 'a' with binding 'b' denied request: `,
	} {
		for _, words := range []string{"insufficient quota", `serviceaccount "a" not found`, "maximum cpu usage per Pod is 1"} {
			if got := Refused("Error creating: " + denial + words).Reason; got != api.ReasonPodSpecRefused {
				t.Errorf("%s%s is read as %q", denial, words, got)
			}
		}
	}
}

func TestOnlyAnAmountOfASaneSizeIsRead(t *testing.T) {
	for amount, want := range map[string]bool{"500m": true, "2Gi": true, "1e3": true, "1E": true, "1e999999999": false, "1e-999999999": false, "": false} {
		if _, ok := ExceededQuota("exceeded quota: q, requested: cpu=" + amount + ", used: cpu=0, limited: cpu=1"); ok != want {
			t.Errorf("%q: got %v", amount, ok)
		}
	}
}
