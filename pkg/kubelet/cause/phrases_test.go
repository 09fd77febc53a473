package cause

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"syscall"
	"testing"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
	"sigs.k8s.io/yaml"
)

// specOf makes a pod from a spec's YAML. Unless that has containers, it gets one, "c", with the other YAML's fields.
func specOf(t *testing.T, spec, container string) *v1.Pod {
	t.Helper()
	pod := &v1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "p", UID: "uid"}}
	c := v1.Container{Name: "c", Image: "app"}
	if err := errors.Join(yaml.UnmarshalStrict([]byte("{"+spec+"}"), &pod.Spec), yaml.UnmarshalStrict([]byte("{"+container+"}"), &c)); err != nil {
		t.Fatal(err)
	}
	if pod.Spec.Containers == nil {
		pod.Spec.Containers = []v1.Container{c}
	}
	return pod
}

func siteAt(step Step) Site {
	return map[Kind]Site{KindVolume: Volume("v"), KindContainer: Container("c")}[step.kind()]
}

const (
	rpc      = "rpc error: code = Unknown desc = "
	runcInit = rpc + `failed to start sandbox "4f2": failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: `

	mountsV   = "volumeMounts: [{name: v, mountPath: /v}]"
	claimV    = "volumes: [{name: v, persistentVolumeClaim: {claimName: disk}}]"
	profileP  = "securityContext: {seccompProfile: {type: Localhost, localhostProfile: p.json}}"
	keepalive = "securityContext: {sysctls: [{name: net/ipv4/tcp_keepalive_time, value: soon}]}"
)

type worded struct {
	step            Step
	spec, container string
	text            string
}

// These are errors that no test node can have, as their programs' sources put them.
var unrun = map[string]worded{
	`RuntimeClass "kata", whose handler`:   {StepSandbox, "runtimeClassName: kata", "", rpc + "failed to find runtime handler kata-qemu from runtime list map[crun:0xc0]"},
	"sets runAsGroup without runAsUser":    {StepSandbox, "securityContext: {runAsGroup: 5}", "", rpc + "user group is specified without user or username"},
	`limit of "1Mi", which is too low`:     {StepSandbox, "", "resources: {limits: {memory: 1Mi}}", runcInit + "container init was OOM-killed (memory limit too low?)"},
	`limit of "2Mi", which is too low`:     {StepSandbox, "", "resources: {limits: {memory: 2Mi}}", rpc + `failed to start sandbox container task "4f2": cannot start a stopped process`},
	`limit of "8Mi", which is too low`:     {StepSandbox, "", "resources: {limits: {memory: 8Mi}}", rpc + "pod set memory limit 8388608 too low; should be at least 12582912 bytes"},
	`limit of "9Mi", which is too low`:     {StepCreate, "", "resources: {limits: {memory: 9Mi}}", rpc + "set memory limit 9437184 too low; should be at least 12582912 bytes"},
	`tcp_keepalive_time" to "soon"`:        {StepSandbox, keepalive, "", runcInit + `failed to write sysctl net.ipv4.tcp_keepalive_time = "soon": write fsmount:fscontext:proc/./sys/net/ipv4/tcp_keepalive_time: invalid argument`},
	`to "soon", which the kernel refuses`:  {StepSandbox, keepalive, "", rpc + "container create failed: write to `/proc/sys/net/ipv4/tcp_keepalive_time`: Invalid argument\n"},
	`time", which the node's kernel does`:  {StepSandbox, keepalive, "", runcInit + "open /proc/sys/net/ipv4/tcp_keepalive_time: no such file or directory: unknown"},
	"kernel does not offer to pods":        {StepSandbox, keepalive, "", runcInit + "open sysctl net.ipv4.tcp_keepalive_time file: openat2 fsmount:fscontext:proc/./sys/net/ipv4/tcp_keepalive_time: no such file or directory"},
	`ID "100000", which is outside`:        {StepSandbox, "hostUsers: false, securityContext: {runAsUser: 100000}", "", runcInit + "unable to setup user: cannot setuid to unmapped uid 100000 in user namespace"},
	`"p.json", which does not exist`:       {StepCreate, profileP, "", rpc + `setup seccomp: unable to load local profile "/s/p.json": open /s/p.json: no such file or directory`},
	"what the node has there is not":       {StepCreate, profileP, "", rpc + "setup seccomp: load local profile: decoding seccomp profile failed: invalid character 'd'"},
	`needs "seccomp", which the node`:      {StepCreate, profileP, "", rpc + "setup seccomp: seccomp is not enabled, cannot run with custom profile"},
	`needs "apparmor", which the node`:     {StepCreate, "", "", rpc + "failed to get container spec opts: failed to generate apparmor spec opts: apparmor is not supported"},
	`needs "hugetlb", which the node`:      {StepCreate, "", "", rpc + "failed to generate spec: huge pages limits are specified but hugetlb cgroup controller is missing. Please set tolerate_missing_hugetlb_controller to `true`"},
	`AppArmor profile "strict", which`:     {StepCreate, "", "securityContext: {appArmorProfile: {type: Localhost, localhostProfile: strict}}", rpc + "failed to get container spec opts: failed to generate apparmor spec opts: apparmor profile not found strict"},
	"names a user or group that its own":   {StepCreate, "", "", rpc + "get exec user: unable to find user app: no matching entries in passwd file"},
	"its own passwd or group file lacks":   {StepCreate, "", "", rpc + "failed to create containerd container: mount callback failed on /tmp/m: openat etc/passwd: no such file or directory"},
	"runtime cannot open":                  {StepCreate, "", "", rpc + "failed to create containerd container: mount callback failed on /tmp/m: openat etc/passwd: path escapes from parent"},
	`capability "net_admn"`:                {StepCreate, "", "securityContext: {capabilities: {add: [net_admn]}}", rpc + `unknown capability "CAP_NET_ADMN" to add`},
	`"/opt/a", which is not on the node`:   {StepCreate, "volumes: [{name: v, hostPath: {path: /opt/a}}]", mountsV, rpc + "failed to mkdir /opt/a: mkdir /opt/a: read-only file system"},
	`"/data", which is not on the node`:    {StepCreate, claimV, mountsV, rpc + `failed to generate spec: failed to mkdir "/data": mkdir /data: read-only file system`},
	`subPath "m", which is not a director`: {StepCreate, "volumes: [{name: v, image: {reference: i}}]", "volumeMounts: [{name: v, mountPath: /v, subPath: m}]", rpc + `ImageVolumeMountFailed: sub path "m" does not exist in image volume "i"`},
	`Secret "grow" of namespace "storage"`: {StepMount, claimV, "", `expander.NodeExpand failed to get NodeExpandSecretRef storage/grow: kubernetes.io/csi: failed to find the secret grow in the namespace storage with error: secrets "grow" not found`},
	`Secret "map" for its driver`:          {StepMount, claimV, "", `kubernetes.io/csi: blockMapper.publishVolumeForBlock failed to get NodePublishSecretRef ns/map: kubernetes.io/csi: failed to find the secret map in the namespace ns with error: secrets "map" not found`},
	`Secret "cifs" for its driver`:         {StepMount, "volumes: [{name: v, flexVolume: {driver: a/b}}]", "", `couldn't get secret ns/cifs err: secrets "cifs" not found`},
	`token for ServiceAccount "runner"`:    {StepMount, "serviceAccountName: runner, " + claimV, "", `kubernetes.io/csi: mounter.SetUpAt failed to get service accoount token attributes: failed to fetch token: serviceaccounts "runner" not found`},
	`client or driver for "nfs"`:           {StepMount, claimV, "", "mount failed: exit status 32\nMounting arguments: -t nfs a:/b /c\nOutput: mount: /c: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.\n"},
}

func TestErrorsKnownByTheirWords(t *testing.T) {
	for want, tc := range unrun {
		pod, site := specOf(t, tc.spec, tc.container), siteAt(tc.step)
		f, known := Recognize(pod, site, tc.step, errors.New(tc.text))
		if !known || !strings.Contains(f.String(), want) {
			t.Errorf("%s\ngives %q, want %q", tc.text, f, want)
		}
		if inferred, _ := Infer(pod, site, tc.text); inferred != f { //series:ours
			t.Errorf("%s\nis inferred as %q, and recognised as %q", tc.text, inferred, f)
		}
	}
}

func TestEveryLastingErrorHasAnExampleOrATest(t *testing.T) { //series:ours
	// The kubelet types these itself, and kubelet_startup_volumes_test.go has upstream's values for them.
	tested := []flaw{wrongFilesystem, noBlockMode, labelsConflict}
	for _, tc := range unrun {
		f, _ := Recognize(specOf(t, tc.spec, tc.container), siteAt(tc.step), tc.step, errors.New(tc.text))
		tested = append(tested, f.flaw)
	}
	f, _ := Recognize(specOf(t, "", ""), Container("c"), StepConfig, RunAsNonRoot(errors.New("invalid user"), new(int64(-1)), ""))
	tested = append(tested, f.flaw)
	for _, e := range catalogue {
		if examples[e.wording] == "" && (e.flaw == 0 || !slices.Contains(tested, e.flaw)) {
			t.Errorf("nothing tests %q", e.sentence)
		}
	}
}

func TestWhatOnlyLooksLikeALastingError(t *testing.T) {
	const lowRange = "{name: net.ipv4.ip_local_port_range, value: 500 65000}"
	for name, tc := range map[string]worded{
		"the node ran out of memory":      {StepSandbox, "", "resources: {limits: {memory: 1Gi}}", runcInit + "container init was OOM-killed (memory limit too low?)"},
		"a limit that passes sometimes":   {StepSandbox, "", "resources: {limits: {memory: 3584Ki}}", runcInit + "container init was OOM-killed (memory limit too low?)"},
		"a sibling has no limit":          {StepSandbox, "containers: [{name: c, resources: {limits: {memory: 1Mi}}}, {name: d}]", "", runcInit + "EOF"},
		"a small pod's network":           {StepSandbox, "", "resources: {limits: {memory: 1Mi}}", rpc + `failed to setup network for sandbox "4f2": no addresses`},
		"sysctls in the wrong order":      {StepSandbox, "securityContext: {sysctls: [" + lowRange + "]}", "", runcInit + "write /proc/sys/net/ipv4/ip_local_port_range: invalid argument"},
		"thresholds in the wrong order":   {StepSandbox, "securityContext: {sysctls: [{name: net.ipv4.ipfrag_low_thresh, value: '9000000'}, {name: net.ipv4.ipfrag_high_thresh, value: '9999999'}]}", "", runcInit + "write /proc/sys/net/ipv4/ipfrag_low_thresh: invalid argument"},
		"the runtime's own sysctl":        {StepSandbox, keepalive, "", runcInit + "write /proc/sys/net/ipv4/ping_group_range: invalid argument"},
		"a claim from a template":         {StepSandbox, "resourceClaims: [{name: g, resourceClaimTemplateName: t}]", "", `prepare dynamic resources: fetch ResourceClaim p-g-x: resourceclaims.resource.k8s.io "p-g-x" not found`},
		"a DRA driver is starting":        {StepSandbox, "resourceClaims: [{name: g, resourceClaimName: t}]", "", "prepare dynamic resources: DRA driver gpu.example.com is not registered"},
		"no user namespace is free":       {StepSandbox, "hostUsers: false", "", "create user namespace: could not find an empty slot to allocate a user namespace"},
		"the default account":             {StepMount, "serviceAccountName: default, volumes: [{name: v, projected: {}}]", "", `failed to fetch token: serviceaccounts "default" not found`},
		"the node's rights lag":           {StepMount, claimV, "", `error processing PVC ns/disk: failed to fetch PVC from API server: persistentvolumeclaims "disk" is forbidden: no relationship found`},
		"an ephemeral claim is to come":   {StepMount, "volumes: [{name: v, ephemeral: {}}]", "", `error processing PVC ns/p-v: failed to fetch PVC from API server: persistentvolumeclaims "p-v" not found`},
		"the bundles' cache is cold":      {StepMount, "volumes: [{name: v, projected: {}}]", "", "ClusterTrustBundle informer has not yet synced"},
		"a driver's own Secret":           {StepMount, claimV, "", rpc + `fetching NodePublishSecretRef ns/x failed: secrets "x" not found`},
		"an NFS server is starting":       {StepMount, claimV, "", "mount failed: exit status 32\nMounting arguments: -t nfs a:/b /c\nOutput: mount.nfs: access denied by server while mounting a:/b"},
		"another pod's SELinux label":     {StepMount, claimV, "", `conflicting SELinux labels of volume v: "a" and "b"`},
		"a full disk":                     {StepCreate, "volumes: [{name: v, hostPath: {path: /a}}]", mountsV, rpc + `failed to mkdir "/a": mkdir /a: no space left on device`},
		"a claim's mount is being healed": {StepCreate, claimV, mountsV, rpc + `failed to stat "/var/lib/kubelet/pods/uid/volumes/x": stat /var/lib/kubelet/pods/uid/volumes/x: permission denied`},
		"someone else's path":             {StepCreate, "", "", rpc + `failed to mkdir "/a": mkdir /a: read-only file system`},
		"a CDI file is to come":           {StepCreate, "", "", rpc + "CDI device injection failed: unresolvable CDI devices gpu.example.com/gpu=0"},
		"the user is the spec's":          {StepCreate, "securityContext: {runAsUser: 5}", "", rpc + "mount callback failed on /tmp/m: no users found"},
	} {
		pod, site := specOf(t, tc.spec, tc.container), siteAt(tc.step)
		if f, known := Recognize(pod, site, tc.step, errors.New(tc.text)); known {
			t.Errorf("%s: recognised as %q", name, f)
		}
		if f, known := Infer(pod, site, tc.text); known { //series:ours
			t.Errorf("%s: inferred as %q", name, f)
		}
	}
}

func TestAPortRangeIsBlamedOnlyIfNoOrderHelps(t *testing.T) {
	for _, tc := range []struct {
		ports, first string
		blamed       bool
	}{
		{"500 65000", "", false}, {"500 65000", "80", false}, {"500 65000", "600", true}, {"40000 50000", "35000", false},
		{"1024-65000", "", true}, {"65000 1024", "", true}, {"0 100", "", true}, {"1024 70000", "", true},
	} {
		pod := specOf(t, fmt.Sprintf("securityContext: {sysctls: [{name: net.ipv4.ip_local_port_range, value: '%s'}]}", tc.ports), "")
		if security := pod.Spec.SecurityContext; tc.first != "" {
			security.Sysctls = append(security.Sysctls, v1.Sysctl{Name: "net.ipv4.ip_unprivileged_port_start", Value: tc.first})
		}
		if _, blamed := Recognize(pod, Site{}, StepSandbox, errors.New(runcInit+"write /proc/sys/net/ipv4/ip_local_port_range: invalid argument")); blamed != tc.blamed {
			t.Errorf("%+v: blamed is %v", tc, blamed)
		}
	}
}

func TestTypedErrorsTellALastingCauseFromAFailingDisk(t *testing.T) {
	opaque, mount, ref := errors.New("opaque"), v1.VolumeMount{Name: "v", SubPath: "a"}, &v1.FileKeySelector{VolumeName: "v", Path: "env"}
	errno := func(op string, err syscall.Errno) error { return &fs.PathError{Op: op, Path: "/p", Err: err} }
	const small, secretV = "resources: {limits: {memory: 1Ki}}", "volumes: [{name: v, secret: {secretName: s}}]"
	for name, tc := range map[string]struct {
		step            Step
		spec, container string
		err             error
		want            flaw
	}{
		"subPath, read-only":    {StepConfig, claimV, "", SubPathFailed(opaque, mount, errno("mkdir", syscall.EROFS)), subPathUnusable},
		"subPath, link out":     {StepConfig, claimV, "", SubPathFailed(opaque, mount, errors.New(`subpath "/etc" not within volume path "/v"`)), subPathUnusable},
		"subPath, stale handle": {StepConfig, claimV, "", SubPathFailed(opaque, mount, errno("mkdir", syscall.ESTALE)), 0},
		"subPath, full":         {StepConfig, claimV, "", SubPathFailed(opaque, mount, errno("mkdir", syscall.ENOSPC)), 0},
		"subPath, mid-update":   {StepConfig, secretV, "", SubPathFailed(opaque, mount, errno("lstat", syscall.ENOENT)), 0},
		"env file, absent":      {StepConfig, "", "", EnvFile(opaque, ref, errno("open", syscall.ENOENT)), envFileUnreadable},
		"env file, bad disk":    {StepConfig, "", "", EnvFile(opaque, ref, errno("read", syscall.EIO)), 0},
		"tmpfs at the limit":    {StepMount, secretV, small, errno("write", syscall.ENOSPC), memoryBelowFiles},
		"no limit":              {StepMount, secretV, "", errno("write", syscall.ENOSPC), 0},
		"the node's disk":       {StepMount, secretV, small, errno("mkdir", syscall.ENOSPC), 0},
		"a volume on that disk": {StepMount, "volumes: [{name: v, configMap: {name: s}}]", small, errno("write", syscall.ENOSPC), 0},
		"among several":         {StepMount, "volumes: [{name: v, projected: {}}]", "", utilerrors.NewAggregate([]error{opaque, CertificateRefused(opaque)}), certificateRefused},
	} {
		if f, known := Recognize(specOf(t, tc.spec, tc.container), siteAt(tc.step), tc.step, tc.err); known != (tc.want != 0) || f.flaw != tc.want {
			t.Errorf("%s: got %q, %v", name, f, known)
		}
	}
}

func TestMedium(t *testing.T) {
	for _, tc := range []struct {
		medium string
		sizes  []string
		want   flaw
	}{
		{"", nil, 0}, {"Memory", nil, 0}, {"HugePages", []string{"2Mi"}, 0}, {"HugePages-2048Ki", []string{"1Gi", "2Mi"}, 0},
		{"memory", nil, unknownMedium}, {"HugePages-big", nil, unknownMedium},
		{"HugePages", nil, hugePagesUnmatched}, {"HugePages", []string{"1Gi", "2Mi"}, hugePagesUnmatched}, {"HugePages-1Gi", []string{"2Mi"}, hugePagesUnmatched},
	} {
		pod := specOf(t, "volumes: [{name: v, emptyDir: {medium: '"+tc.medium+"'}}]", "resources: {requests: {}}")
		for _, size := range tc.sizes {
			pod.Spec.Containers[0].Resources.Requests[v1.ResourceName("hugepages-"+size)] = resource.MustParse(size)
		}
		if f, _ := ofSpec(pod, Volume("v"), StepMount); f.flaw != tc.want {
			t.Errorf("%+v: got %q", tc, f)
		}
	}
}

// An event may name a volume or a container that a saved pod lacks.
func TestNoPhraseNeedsItsSite(t *testing.T) { //series:ours
	pod := specOf(t, "", "")
	for _, p := range inferable {
		group := slices.Repeat([]string{"file"}, p.pattern.NumSubexp()+1)
		if subject, ok := p.agrees(match{pod, siteAt(p.step), group}); ok && p.entry().sentence == "" {
			t.Errorf("%s gives %+v, and has no sentence", p.pattern, subject)
		}
	}
	if f, known := Infer(pod, Container("gone"), "no command specified"); known {
		t.Errorf("got %q", f)
	}
}
