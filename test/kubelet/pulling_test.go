package kubelet

import (
	"context"
	"errors"
	"testing/synctest"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/pull"
)

// pulling is what a node holds for pulls. Its back-off never ends by itself.
type pulling struct {
	noPulls bool
	failing pull.Failing
	// failingSince is the time of the Unknown condition, which the status manager keeps.
	failingSince metav1.Time
	backOff      map[string]bool
	// answers has the registry's answer for each image, which is notFound if there is none.
	answers map[string]answer
	// pullsTried and pullsCut count the pulls that began, and those that were cancelled.
	pullsTried, pullsCut int
	// pullErrors has the last error of each container.
	pullErrors map[string]string
}

type answer struct {
	takes time.Duration
	// err is empty if the pull passes.
	err string
	// needsLogin refuses a pull unless the Secret "login" has the key "right".
	needsLogin bool
}

const notFound, throttled = "not found", "pull QPS exceeded"

func failPullAfter(value string) podOption { return annotated(api.FailPullAfterAnnotation, value) }

func (n *node) answer(image string, a answer) {
	n.change(func() {
		if n.answers == nil {
			n.answers = map[string]answer{}
		}
		n.answers[image] = a
	})
}

func (n *node) SetFailingPulls(_ context.Context, uid types.UID, failing pull.Failing) {
	n.change(func() { n.failing = failing })
	get(n, &n.layers).PodChanged(uid)
}

// pullConditionLocked returns the Unknown condition as the status manager would write it, or nil.
func (n *node) pullConditionLocked() *v1.PodCondition {
	if n.final != nil && n.final.Status == v1.ConditionUnknown {
		return n.final
	}
	if n.status == nil {
		return nil
	}
	message := n.failing.Message(n.cached.pod, n.status)
	if isTrue := len(n.verdicts) > 0 && n.verdicts[len(n.verdicts)-1].IsTrue(); message == "" || isTrue {
		n.failingSince = metav1.Time{}
		return nil
	}
	if n.failingSince.IsZero() {
		n.failingSince = metav1.Now().Rfc3339Copy()
	}
	return &v1.PodCondition{
		Type: api.PodFailedToStartup, Status: v1.ConditionUnknown, Reason: pull.Reason, Message: message,
		LastTransitionTime: n.failingSince, ObservedGeneration: n.cached.pod.Generation,
	}
}

func (n *node) pullCondition() (c *v1.PodCondition) {
	n.change(func() { c = n.pullConditionLocked() })
	return c
}

func (n *node) EndPullBackOff(_ types.UID, image string) {
	n.change(func() { delete(n.backOff, image) })
}

func (n *node) PullSecret(_ *v1.Pod, name string) (*v1.Secret, error) { return n.sharedSecret(name) }

// startPuller starts a pod worker that only pulls, and starts each container that has its image.
func (n *node) startPuller() {
	ctx, l := n.ctx, n.layers
	n.change(func() { n.pullErrors = map[string]string{} })
	go func() {
		var started []string
		for ctx.Err() == nil {
			n.syncWith(ctx, l, started)
			n.showPullErrors()
			pod := n.spec()
			login, _ := n.sharedSecret("login")
			started = nil
			for _, c := range pod.Spec.Containers {
				if !l.deadline.HasEnded("uid") && n.ensureImage(ctx, l, pod, c, login) {
					started = append(started, c.Name)
				}
			}
			select {
			case <-ctx.Done():
			case <-n.wake:
			case <-time.After(workerBackOff):
			}
		}
	}()
	synctest.Wait()
}

// showPullErrors writes the waiting messages, which a sync does for the errors of the one before.
func (n *node) showPullErrors() {
	n.change(func() {
		n.live.pod = n.live.pod.DeepCopy()
		n.live.pod.Status.ContainerStatuses = nil
		for name, message := range n.pullErrors {
			waiting := &v1.ContainerStateWaiting{Reason: "ErrImagePull", Message: message}
			n.live.pod.Status.ContainerStatuses = append(n.live.pod.Status.ContainerStatuses, v1.ContainerStatus{Name: name, State: v1.ContainerState{Waiting: waiting}})
		}
	})
}

func (n *node) ensureImage(ctx context.Context, l layers, pod *v1.Pod, c v1.Container, login *v1.Secret) bool {
	site, image := startup.ContainerSite(c.Name), pull.Image{Name: c.Image, Policy: c.ImagePullPolicy}
	pullCtx, done := l.deadline.Interruptible(ctx, "uid", site, startup.StepImage)
	message, tried := n.pull(pullCtx, c.Image, login)
	var err error
	switch {
	case message == "":
		l.pulls.Passed(ctx, "uid", image)
	case tried:
		n.change(func() { n.pullErrors[c.Name] = message })
		l.pulls.Failed(ctx, "uid", image, message)
		fallthrough
	default:
		err = errors.New("ErrImagePull")
	}
	done()
	l.Record(pod, site, startup.StepImage, err)
	return err == nil
}

// pull returns the error's text, and whether the runtime has given it.
func (n *node) pull(ctx context.Context, image string, login *v1.Secret) (message string, tried bool) {
	var a answer
	var present, inBackOff, known bool
	n.change(func() {
		present, inBackOff = n.images[image] != "", n.backOff[image]
		if a, known = n.answers[image]; !present && !inBackOff {
			n.pullsTried++
			n.backOff[image] = true
		}
	})
	switch {
	case present:
		return "", false
	case inBackOff:
		return "back-off", false
	case sleep(ctx, a.takes) != nil:
		n.change(func() { n.pullsCut++ })
		return "cancelled", false
	case !known:
		return notFound, true
	case a.needsLogin && (login == nil || login.Data["right"] == nil):
		return "401 Unauthorized", true
	case a.err == "":
		newImage(image)(n)
	}
	return a.err, a.err != throttled
}
