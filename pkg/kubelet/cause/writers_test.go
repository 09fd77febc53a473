package cause

import (
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

func TestMayBeWritten(t *testing.T) {
	const (
		scratch  = "volumes: [{name: v, emptyDir: {}}], "
		onHost   = "volumes: [{name: v, hostPath: {path: /a/b}}, {name: up, hostPath: {path: /a}}, {name: far, hostPath: {path: /z}}], "
		sidecar  = "{name: w, restartPolicy: Always, " + mountsV + "}"
		writer   = "{name: w, " + mountsV + "}"
		readOnly = "{name: w, volumeMounts: [{name: v, mountPath: /v, readOnly: true}]}"
	)
	envFile, subPath := envKeyAbsent.fault(Subject{Name: "v", Path: "env"}), subPathUnusable.fault(Subject{Name: "v"})
	unmade, noRoot := cannotCreate.fault(Subject{Name: "v", Path: "/a/b"}), subPathRootAbsent.fault(Subject{Name: "v", Path: "/a/b"})
	exited := func(code int32) v1.ContainerState {
		return v1.ContainerState{Terminated: &v1.ContainerStateTerminated{ExitCode: code}}
	}
	for name, tc := range map[string]struct {
		fault       Fault
		spec        string
		state       v1.ContainerState
		stuck, want bool
	}{
		"a sidecar":                    {fault: envFile, spec: scratch + "initContainers: [" + sidecar + "]", want: true},
		"an earlier sidecar":           {fault: envFile, spec: scratch + "initContainers: [" + sidecar + ", {name: c}], containers: [{name: d}]", want: true},
		"a later sidecar":              {fault: envFile, spec: scratch + "initContainers: [{name: c}, " + sidecar + "], containers: [{name: d}]"},
		"behind the init container":    {fault: envFile, spec: scratch + "initContainers: [{name: c}], containers: [" + writer + "]"},
		"an init container":            {fault: envFile, spec: scratch + "initContainers: [" + writer + "]"},
		"a sibling":                    {fault: envFile, spec: scratch + "containers: [{name: c}, " + writer + "]", want: true},
		"a stuck sibling":              {fault: envFile, spec: scratch + "containers: [{name: c}, " + writer + "]", stuck: true},
		"a reader":                     {fault: envFile, spec: scratch + "containers: [{name: c}, " + readOnly + "]"},
		"a sibling that is done":       {fault: envFile, spec: scratch + "restartPolicy: OnFailure, containers: [{name: c}, " + writer + "]", state: exited(0)},
		"one that will try again":      {fault: envFile, spec: scratch + "restartPolicy: OnFailure, containers: [{name: c}, " + writer + "]", state: exited(1), want: true},
		"the kubelet's own files":      {fault: subPath, spec: "volumes: [{name: v, secret: {}}], containers: [{name: c}, " + writer + "]"},
		"the path's parent":            {fault: unmade, spec: onHost + "containers: [{name: c}, {name: w, volumeMounts: [{name: up, mountPath: /a}]}]", want: true},
		"another path":                 {fault: unmade, spec: onHost + "containers: [{name: c}, {name: w, volumeMounts: [{name: far, mountPath: /z}]}]"},
		"a privileged sibling":         {fault: unmade, spec: onHost + "containers: [{name: c}, {name: w, securityContext: {privileged: true}}]", want: true},
		"any mount makes the root":     {fault: noRoot, spec: onHost + "containers: [{name: c}, " + readOnly + "]", want: true},
		"a sidecar on the node's disk": {fault: Fault{Reason: api.ReasonSeccompProfileNotFound}, spec: onHost + "initContainers: [" + sidecar + "]", want: true},
		"a sidecar off it":             {fault: Fault{Reason: api.ReasonSeccompProfileNotFound}, spec: scratch + "initContainers: [" + sidecar + "]"},
		"not about files":              {fault: notUTF8.fault(Subject{}), spec: scratch + "initContainers: [" + sidecar + "]"},
	} {
		tc.fault.Site = Container("c")
		status := &v1.PodStatus{ContainerStatuses: []v1.ContainerStatus{{Name: "w", State: tc.state}}}
		if got := MayBeWritten(specOf(t, tc.spec, ""), status, tc.fault, func(Site) bool { return tc.stuck }); got != tc.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
