package runtime

import (
	"errors"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

func TestWordsCountOnlyIfTheSpecAgrees(t *testing.T) {
	security := func(context v1.PodSecurityContext) func(*v1.PodSpec) {
		return func(spec *v1.PodSpec) { spec.SecurityContext = &context }
	}
	for _, tc := range []struct {
		want *startup.Cause
		step startup.Step
		text string
		// spoil turns a sound spec into one that has the fault.
		spoil func(*v1.PodSpec)
	}{
		{HandlerNotFound, startup.StepSandbox, `no runtime for "kata" is configured`, func(s *v1.PodSpec) { s.RuntimeClassName = new("vm") }},
		{HandlerNotFound, startup.StepSandbox, `the handler "kata" is not known`, func(s *v1.PodSpec) { s.RuntimeClassName = new("vm") }},
		{GroupWithoutUser, startup.StepSandbox, `user group "7" is specified without user`, security(v1.PodSecurityContext{RunAsGroup: new(int64(7))})},
		{BadSELinuxLevel, startup.StepSandbox, `the format of 'level' "high" is not correct`, security(v1.PodSecurityContext{SELinuxOptions: &v1.SELinuxOptions{Level: "high"}})},
		{UnmappedID, startup.StepSandbox, "cannot setuid to unmapped uid 70000", func(s *v1.PodSpec) {
			s.HostUsers, s.SecurityContext = new(false), &v1.PodSecurityContext{RunAsUser: new(int64(70000))}
		}},
		{NoCommand, startup.StepCreate, "no command specified", func(s *v1.PodSpec) { s.Containers[0].Command = nil }},
		{UnknownCapability, startup.StepCreate, `unknown capability "CAP_FLY" to add`, func(s *v1.PodSpec) {
			s.Containers[0].SecurityContext = &v1.SecurityContext{Capabilities: &v1.Capabilities{Add: []v1.Capability{"fly"}}}
		}},
	} {
		t.Run(tc.text, func(t *testing.T) {
			failure := startup.Failure{
				Pod:  startup.Index(&v1.Pod{Spec: v1.PodSpec{Containers: []v1.Container{{Name: "main", Image: "app", Command: []string{"run"}}}}}),
				Step: tc.step, Err: errors.New("rpc error: code = Unknown desc = " + tc.text),
			}
			if tc.step == startup.StepCreate {
				failure.Site = startup.ContainerSite("main")
			}
			if got := startup.Recognized(Causes, failure); len(got) > 0 {
				t.Errorf("a sound spec got %v", got)
			}
			tc.spoil(&failure.Pod.Spec)
			if got := startup.Recognized(Causes, failure); len(got) != 1 || got[0].Cause != tc.want {
				t.Errorf("got %v, want one that %s", got, tc.want.Sentence)
			}
			failure.Err = errors.New("context deadline exceeded")
			if got := startup.Recognized(Causes, failure); len(got) > 0 {
				t.Errorf("a time-out got %v", got)
			}
		})
	}
}
