package kubelet

import (
	"testing"
	"time"

	"github.com/podstartup/podstartup/pkg/api"
)

// request asks about the pod's present True.
func (n *node) request(step api.RequestStep) api.Request {
	return api.Request{Step: step, Reason: api.Reason(n.verdict().Reason()), Since: n.verdict().Since, ID: "1"}
}

func (n *node) send(request api.Request) { n.annotate(api.RequestAnnotation, request.String()) }

func (n *node) wantConfirmed(want bool) {
	n.t.Helper()
	if got := api.RequestIn(get(n, &n.live.pod).Annotations); (got.Step == api.StepConfirmed) != want || got.ID != "1" {
		n.t.Fatalf("the request is %v, want it confirmed: %v", got, want)
	}
}

func TestARequestIsFollowedOnACauseSeenAfresh(t *testing.T) {
	for _, step := range []api.RequestStep{api.StepConfirm, api.StepFail} {
		onEveryLack(t, func(n *node, tc lack) {
			n.pass(time.Minute)
			n.send(n.request(step))
			if tc.mend == nil {
				// The attempt from before the request does not count.
				n.wantConfirmed(false)
				n.wantFailed(false)
				n.report(tc.site, tc.step, tc.err)
			}
			n.pass(time.Minute)
			n.wantConfirmed(step == api.StepConfirm)
			n.wantFailed(step == api.StepFail)
		})
	}
}

func TestARequestAboutAPodThatWasMendedUnseenGetsNoAnswer(t *testing.T) {
	for _, step := range []api.RequestStep{api.StepConfirm, api.StepFail} {
		onNode(t, newPod(reads("db")), func(n *node) {
			n.lackSecret()
			// The pod's watch is up to date, and the Secret's is not.
			n.change(func() { n.away = true })
			n.send(n.request(step))
			n.setLagging(true)
			n.setSecret("db", "k")
			n.change(func() { n.away = false })
			n.pass(time.Hour)
			n.wantConfirmed(false)
			n.wantFailed(false)
		})
	}
}

func TestARequestHoldsForOneTrueOnly(t *testing.T) {
	for name, change := range map[string]func(*api.Request){
		"an earlier True": func(r *api.Request) { r.Since = r.Since.Add(-time.Second) },
		"another reason":  func(r *api.Request) { r.Reason = api.ReasonConfigMapNotFound },
		"withdrawn":       func(r *api.Request) { r.Step = api.StepWithdrawn },
	} {
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(reads("db")), func(n *node) {
				n.lackSecret()
				request := n.request(api.StepFail)
				change(&request)
				n.send(request)
				n.pass(time.Hour)
				n.wantFailed(false)
			})
		})
	}
}

func TestAnOrderThatWasWithdrawnUnseenIsNotFollowed(t *testing.T) {
	onNode(t, newPod(reads("db")), func(n *node) {
		n.lackSecret()
		n.change(func() { n.away = true })
		n.send(n.request(api.StepFail))
		n.setLagging(true)
		n.send(n.request(api.StepWithdrawn))
		n.change(func() { n.away = false })
		n.pass(time.Hour)
		n.wantFailed(false)
	})
}

func TestRestartDoesNotReviveAPodThatWasFailedOnRequest(t *testing.T) {
	onNode(t, newPod(reads("db")), func(n *node) {
		n.lackSecret()
		n.send(n.request(api.StepFail))
		n.restart(func() {
			n.setSecret("db", "k")
			n.failedWith = nil
		})
		n.sync()
		n.wantFailed(true)
	})
}
