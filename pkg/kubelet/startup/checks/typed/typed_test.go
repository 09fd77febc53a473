package typed

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
	"sigs.k8s.io/yaml"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
)

var volumeSite, containerSite = startup.VolumeSite("v"), startup.ContainerSite("c")

// specOf makes a pod from the YAML of its spec, and of its first container, "c".
func specOf(t *testing.T, spec, container string) *startup.Pod {
	t.Helper()
	pod := &v1.Pod{}
	if err := yaml.UnmarshalStrict([]byte("{"+spec+"}"), &pod.Spec); err != nil {
		t.Fatal(err)
	}
	pod.Spec.Containers = slices.Insert(pod.Spec.Containers, 0, v1.Container{Name: "c", Image: "app"})
	if err := yaml.UnmarshalStrict([]byte("{"+container+"}"), &pod.Spec.Containers[0]); err != nil {
		t.Fatal(err)
	}
	return startup.Index(pod)
}

// disk is a node with this machine's files.
type disk struct{ checks.Node }

func (disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

func TestUnavailableHostPath(t *testing.T) {
	dir := t.TempDir()
	if err := errors.Join(os.WriteFile(filepath.Join(dir, "file"), nil, 0o600), os.Symlink("loop", filepath.Join(dir, "loop"))); err != nil {
		t.Fatal(err)
	}
	for _, tc := range []struct {
		path     string
		pathType v1.HostPathType
		want     string
	}{
		{"gone", v1.HostPathUnset, "none"},
		{"gone", v1.HostPathDirectory, "does not exist"},
		{"gone", v1.HostPathDirectoryOrCreate, "none"},
		{"gone", v1.HostPathFileOrCreate, "none"},
		{"gone/file", v1.HostPathFileOrCreate, `gone", which does not exist`},
		{"file", v1.HostPathFile, "none"},
		{"file", v1.HostPathDirectoryOrCreate, "to be a directory"},
		{"file/below", v1.HostPathFile, "does not exist"},
		{".", v1.HostPathSocket, "to be a socket"},
		{"loop", v1.HostPathFile, "error"},
	} {
		got := "none"
		pod := specOf(t, fmt.Sprintf("volumes: [{name: v, hostPath: {path: %q, type: %q}}]", filepath.Join(dir, tc.path), tc.pathType), "")
		for _, f := range startup.Suspected(Causes, pod, volumeSite, startup.StepMount) {
			if found, err := f.Look(t.Context(), startup.NewView(disk{}, pod), startup.Suspect{Fault: f}); err != nil {
				got = "error"
			} else if found.Holds {
				got = f.String()
			}
		}
		if !strings.Contains(got, tc.want) {
			t.Errorf("%s as %q: got %q, want %q", tc.path, tc.pathType, got, tc.want)
		}
	}
}

func TestMarkedErrors(t *testing.T) {
	origin, mount, ref := errors.New("hunter2"), v1.VolumeMount{Name: "v", SubPath: "a"}, &v1.FileKeySelector{VolumeName: "v", Path: "env"}
	errno := func(op string, err syscall.Errno) error { return &fs.PathError{Op: op, Path: "/p", Err: err} }
	const (
		claimV, secretV = "volumes: [{name: v, persistentVolumeClaim: {claimName: disk}}]", "volumes: [{name: v, secret: {secretName: s}}]"
		small, nonRoot  = "resources: {limits: {memory: 1Ki}}", "securityContext: {runAsNonRoot: true}"
		subPath         = "volumeMounts: [{name: v, mountPath: /v, subPath: a}]"
		envFile         = "env: [{name: E, valueFrom: {fileKeyRef: {volumeName: v, path: env, key: k}}}]"
	)
	for name, tc := range map[string]struct {
		spec, container string
		err             error
		want            *startup.Cause
		windows         bool
	}{
		"subPath, read-only":    {spec: claimV, container: subPath, err: MarkSubPath(origin, mount, errno("mkdir", syscall.EROFS)), want: SubPathUnusable},
		"subPath, link out":     {spec: claimV, container: subPath, err: MarkSubPath(origin, mount, errors.New(`subpath "/etc" not within volume path "/v"`)), want: SubPathUnusable},
		"subPath, stale handle": {spec: claimV, container: subPath, err: MarkSubPath(origin, mount, errno("mkdir", syscall.ESTALE))},
		"subPath, full":         {spec: claimV, container: subPath, err: MarkSubPath(origin, mount, errno("mkdir", syscall.ENOSPC))},
		"subPath, mid-update":   {spec: secretV, container: subPath, err: MarkSubPath(origin, mount, errno("lstat", syscall.ENOENT))},
		"subPath, no root":      {spec: claimV, container: subPath, err: errno("stat", syscall.ENOENT), want: SubPathRootAbsent},
		"env file, absent":      {container: envFile, err: MarkEnvFile(origin, ref, errno("open", syscall.ENOENT)), want: EnvFileMalformed},
		"env file, bad disk":    {container: envFile, err: MarkEnvFile(origin, ref, errno("read", syscall.EIO))},
		"tmpfs at the limit":    {spec: secretV, container: small, err: errno("write", syscall.ENOSPC), want: FilesExceedMemory},
		"no limit":              {spec: secretV, err: errno("write", syscall.ENOSPC)},
		"the node's disk":       {spec: secretV, container: small, err: errno("mkdir", syscall.ENOSPC)},
		"a volume on that disk": {spec: "volumes: [{name: v, configMap: {name: s}}]", container: small, err: errno("write", syscall.ENOSPC)},
		"among several": {spec: "volumes: [{name: v, projected: {sources: [{podCertificate: {signerName: a/b}}]}}]",
			err: utilerrors.NewAggregate([]error{errors.New("other"), Mark(origin, CertificateRefused, startup.Subject{})}), want: CertificateRefused},
		"a root image":           {spec: nonRoot, err: MarkRunAsNonRoot(origin, new(int64), ""), want: ImageRunsAsRoot},
		"a named user":           {spec: nonRoot, err: MarkRunAsNonRoot(origin, nil, "nobody"), want: ImageUserIsName},
		"an invalid user":        {spec: nonRoot, err: MarkRunAsNonRoot(origin, new(int64(-1)), ""), want: ImageUserIsInvalid},
		"the spec's user":        {spec: nonRoot, container: "securityContext: {runAsUser: 0}", err: MarkRunAsNonRoot(origin, nil, "nobody"), want: RunAsUserIsRoot},
		"Windows":                {spec: nonRoot, err: MarkRunAsNonRoot(origin, nil, "ContainerAdministrator"), want: RunsAsAdministrator, windows: true},
		"Windows, with a number": {spec: nonRoot, container: "securityContext: {runAsUser: 5}", err: MarkRunAsNonRoot(origin, nil, ""), want: RunsAsAdministrator, windows: true},
	} {
		t.Run(name, func(t *testing.T) {
			defer func(was bool) { onWindows = was }(onWindows)
			onWindows = tc.windows
			pod, err := specOf(t, tc.spec, tc.container), fmt.Errorf("wrapped: %w", tc.err)
			faults := slices.Concat(
				startup.Recognized(Causes, startup.Failure{Pod: pod, Site: volumeSite, Step: startup.StepMount, Err: err}),
				startup.Recognized(Causes, startup.Failure{Pod: pod, Site: containerSite, Step: startup.StepConfig, Err: err}))
			if tc.want == nil && len(faults) > 0 || tc.want != nil && (len(faults) != 1 || faults[0].Cause != tc.want || strings.Contains(faults[0].String(), origin.Error())) {
				t.Errorf("got %v", faults)
			}
		})
	}
	for _, err := range []error{Mark(origin, NoPlugin, startup.Subject{}), MarkHostPath(origin, nil), MarkSubPath(origin, mount, io.EOF), MarkRunAsNonRoot(origin, nil, "")} {
		if err.Error() != origin.Error() || !errors.Is(err, origin) {
			t.Errorf("the error became %q", err)
		}
	}
}

func TestMedium(t *testing.T) {
	for _, tc := range []struct {
		medium string
		sizes  []string
		want   *startup.Cause
	}{
		{"", nil, nil}, {"Memory", nil, nil}, {"HugePages", []string{"2Mi"}, nil}, {"HugePages-2048Ki", []string{"1Gi", "2Mi"}, nil},
		{"memory", nil, UnknownMedium}, {"HugePages-big", nil, UnknownMedium},
		{"HugePages", nil, HugePagesUnmatched}, {"HugePages", []string{"1Gi", "2Mi"}, HugePagesUnmatched}, {"HugePages-1Gi", []string{"2Mi"}, HugePagesUnmatched},
	} {
		pod := specOf(t, "volumes: [{name: v, emptyDir: {medium: '"+tc.medium+"'}}]", "resources: {requests: {}}")
		for _, size := range tc.sizes {
			pod.Spec.Containers[0].Resources.Requests[v1.ResourceName("hugepages-"+size)] = resource.MustParse(size)
		}
		if faults := startup.Suspected(Causes, pod, volumeSite, startup.StepMount); len(faults) > 1 || (len(faults) == 0) != (tc.want == nil) || tc.want != nil && faults[0].Cause != tc.want {
			t.Errorf("%+v: got %v", tc, faults)
		}
	}
}

func TestFieldsOfNoContainer(t *testing.T) {
	field := func(name string) string {
		return "{name: E, valueFrom: {resourceFieldRef: {resource: r, containerName: '" + name + "'}}}, "
	}
	pod := specOf(t, "volumes: [{name: v, projected: {sources: [{downwardAPI: {items: [{path: a}, {path: b, resourceFieldRef: {resource: r, containerName: z}}]}}]}}]",
		"env: ["+field("")+field("c")+field("x")+field("x")+"]")
	const want = `[container "c" reads the resources of container "x", which is not in this pod] [volume "v" reads the resources of container "z", which is not in this pod]`
	if got := fmt.Sprint(startup.Suspected(Causes, pod, containerSite, startup.StepConfig), startup.Suspected(Causes, pod, volumeSite, startup.StepMount)); got != want {
		t.Errorf("got %s", got)
	}
}

func TestWhoMayWriteWhatIsMissing(t *testing.T) {
	const (
		scratch  = "volumes: [{name: v, emptyDir: {}}], "
		onHost   = "volumes: [{name: v, hostPath: {path: /a/b}}, {name: up, hostPath: {path: /a}}, {name: far, hostPath: {path: /z}}], "
		mountsV  = "volumeMounts: [{name: v, mountPath: /v}]"
		sidecar  = "initContainers: [{name: w, restartPolicy: Always, " + mountsV + "}]"
		writer   = "containers: [{name: w, " + mountsV + "}]"
		readOnly = "containers: [{name: w, volumeMounts: [{name: v, mountPath: /v, readOnly: true}]}]"
	)
	envFile, subPath := startup.Fault{Cause: EnvFileKeyAbsent, Subject: startup.Subject{Name: "v", Path: "env"}}, startup.Fault{Cause: SubPathUnusable, Subject: startup.Subject{Name: "v"}}
	noRoot := startup.Fault{Cause: SubPathRootAbsent, Subject: startup.Subject{Name: "v", Path: "/a/b"}}
	running := v1.ContainerState{Running: &v1.ContainerStateRunning{}}
	exited := func(code int32) v1.ContainerState {
		return v1.ContainerState{Terminated: &v1.ContainerStateTerminated{ExitCode: code, StartedAt: metav1.Now()}}
	}
	for name, tc := range map[string]struct {
		fault       startup.Fault
		spec        string
		state       v1.ContainerState
		isInit      bool
		stuck, want bool
	}{
		"a sidecar":                 {fault: envFile, spec: scratch + sidecar, state: running, want: true},
		"a later sidecar":           {fault: envFile, spec: scratch + sidecar, isInit: true},
		"behind the init container": {fault: envFile, spec: scratch + writer, isInit: true},
		"an init container":         {fault: envFile, spec: scratch + "initContainers: [{name: w, " + mountsV + "}]", state: exited(0)},
		"a sibling":                 {fault: envFile, spec: scratch + writer, want: true},
		"a stuck sibling":           {fault: envFile, spec: scratch + writer, stuck: true},
		"a reader":                  {fault: envFile, spec: scratch + readOnly},
		"a sibling that is done":    {fault: envFile, spec: scratch + "restartPolicy: OnFailure, " + writer, state: exited(0)},
		"one that will try again":   {fault: envFile, spec: scratch + "restartPolicy: OnFailure, " + writer, state: exited(1), want: true},
		"the kubelet's own files":   {fault: subPath, spec: "volumes: [{name: v, secret: {}}], " + writer},
		"the path's parent":         {fault: subPath, spec: onHost + "containers: [{name: w, volumeMounts: [{name: up, mountPath: /a}]}]", want: true},
		"another path":              {fault: subPath, spec: onHost + "containers: [{name: w, volumeMounts: [{name: far, mountPath: /z}]}]"},
		"a privileged sibling":      {fault: subPath, spec: onHost + "containers: [{name: w, securityContext: {privileged: true}}]", want: true},
		"any mount makes the root":  {fault: noRoot, spec: onHost + readOnly, want: true},
		"but only when it is new":   {fault: noRoot, spec: onHost + readOnly, state: running},
	} {
		pod := specOf(t, tc.spec, "")
		if tc.isInit {
			pod.Spec.InitContainers, pod.Spec.Containers = slices.Insert(pod.Spec.InitContainers, 0, pod.Spec.Containers[0]), pod.Spec.Containers[1:]
		}
		tc.fault.Site = containerSite
		status := &v1.PodStatus{ContainerStatuses: []v1.ContainerStatus{{Name: "w", State: tc.state}}}
		progress := startup.NewProgress(startup.Index(pod.Pod), status, nil).WithStuck(func(site startup.Site) bool { return tc.stuck && site.Name == "w" })
		if got := tc.fault.MayBeProvided(progress, startup.Suspect{Fault: tc.fault}); got != tc.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
