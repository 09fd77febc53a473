package infer_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/typed"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/waiting"
	"github.com/podstartup/podstartup/test/examples"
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

func siteAt(step startup.Step) startup.Site {
	switch step {
	case startup.StepMount:
		return startup.VolumeSite("v")
	case startup.StepSandbox:
		return startup.Site{}
	}
	return startup.ContainerSite("c")
}

// recognize returns the first fault that the patched kubelet finds in the error.
func recognize(pod *v1.Pod, site startup.Site, step startup.Step, err error) (startup.Fault, bool) {
	if faults := startup.Recognized(infer.Causes, startup.Failure{Pod: startup.Index(pod), Site: site, Step: step, Err: err}); len(faults) > 0 {
		return faults[0], true
	}
	return startup.Fault{Cause: &startup.Cause{}}, false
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
	step            startup.Step
	spec, container string
	text            string
}

// These are errors that no test node can have, as their programs' sources put them.
var unrun = map[string]worded{
	`RuntimeClass "kata", whose handler`:   {startup.StepSandbox, "runtimeClassName: kata", "", rpc + "failed to find runtime handler kata-qemu from runtime list map[crun:0xc0]"},
	`"gone", whose handler is not`:         {startup.StepSandbox, "hostUsers: false, runtimeClassName: gone", "", "can't set `spec.hostUsers: false`, RuntimeClass handler \"h\" does not support user namespaces: the handler \"h\" is not known"},
	"sets runAsGroup without runAsUser":    {startup.StepSandbox, "securityContext: {runAsGroup: 5}", "", rpc + "user group is specified without user or username"},
	`limit of "1Mi", which is too low`:     {startup.StepSandbox, "", "resources: {limits: {memory: 1Mi}}", runcInit + "container init was OOM-killed (memory limit too low?)"},
	`limit of "2Mi", which is too low`:     {startup.StepSandbox, "", "resources: {limits: {memory: 2Mi}}", rpc + `failed to start sandbox container task "4f2": cannot start a stopped process`},
	`limit of "8Mi", which is too low`:     {startup.StepSandbox, "", "resources: {limits: {memory: 8Mi}}", rpc + "pod set memory limit 8388608 too low; should be at least 12582912 bytes"},
	`limit of "9Mi", which is too low`:     {startup.StepCreate, "", "resources: {limits: {memory: 9Mi}}", rpc + "set memory limit 9437184 too low; should be at least 12582912 bytes"},
	`tcp_keepalive_time" to "soon"`:        {startup.StepSandbox, keepalive, "", runcInit + `failed to write sysctl net.ipv4.tcp_keepalive_time = "soon": write fsmount:fscontext:proc/./sys/net/ipv4/tcp_keepalive_time: invalid argument`},
	`to "soon", which the kernel refuses`:  {startup.StepSandbox, keepalive, "", rpc + "container create failed: write to `/proc/sys/net/ipv4/tcp_keepalive_time`: Invalid argument\n"},
	`time", which the node's kernel does`:  {startup.StepSandbox, keepalive, "", runcInit + "open /proc/sys/net/ipv4/tcp_keepalive_time: no such file or directory: unknown"},
	"kernel does not offer to pods":        {startup.StepSandbox, keepalive, "", runcInit + "open sysctl net.ipv4.tcp_keepalive_time file: openat2 fsmount:fscontext:proc/./sys/net/ipv4/tcp_keepalive_time: no such file or directory"},
	`ID "100000", which is outside`:        {startup.StepSandbox, "hostUsers: false, securityContext: {runAsUser: 100000}", "", runcInit + "unable to setup user: cannot setuid to unmapped uid 100000 in user namespace"},
	`"p.json", which does not exist`:       {startup.StepCreate, profileP, "", rpc + `setup seccomp: unable to load local profile "/s/p.json": open /s/p.json: no such file or directory`},
	"what the node has there is not":       {startup.StepCreate, profileP, "", rpc + "setup seccomp: load local profile: decoding seccomp profile failed: invalid character 'd'"},
	`needs "seccomp", which the node`:      {startup.StepCreate, profileP, "", rpc + "setup seccomp: seccomp is not enabled, cannot run with custom profile"},
	`needs "apparmor", which the node`:     {startup.StepCreate, "", "", rpc + "failed to get container spec opts: failed to generate apparmor spec opts: apparmor is not supported"},
	`needs "hugetlb", which the node`:      {startup.StepCreate, "", "", rpc + "failed to generate spec: huge pages limits are specified but hugetlb cgroup controller is missing. Please set tolerate_missing_hugetlb_controller to `true`"},
	`AppArmor profile "strict", which`:     {startup.StepCreate, "", "securityContext: {appArmorProfile: {type: Localhost, localhostProfile: strict}}", rpc + "failed to get container spec opts: failed to generate apparmor spec opts: apparmor profile not found strict"},
	"names a user or group that its own":   {startup.StepCreate, "", "", rpc + "get exec user: unable to find user app: no matching entries in passwd file"},
	"its own passwd or group file lacks":   {startup.StepCreate, "", "", rpc + "failed to create containerd container: mount callback failed on /tmp/m: openat etc/passwd: no such file or directory"},
	"runtime cannot open":                  {startup.StepCreate, "", "", rpc + "failed to create containerd container: mount callback failed on /tmp/m: openat etc/passwd: path escapes from parent"},
	`capability "net_admn"`:                {startup.StepCreate, "", "securityContext: {capabilities: {add: [net_admn]}}", rpc + `unknown capability "CAP_NET_ADMN" to add`},
	`"/opt/a", which is not on the node`:   {startup.StepCreate, "volumes: [{name: v, hostPath: {path: /opt/a}}]", mountsV, rpc + "failed to mkdir /opt/a: mkdir /opt/a: read-only file system"},
	`"/data", which is not on the node`:    {startup.StepCreate, claimV, mountsV, rpc + `failed to generate spec: failed to mkdir "/data": mkdir /data: read-only file system`},
	`subPath "m", which is not a director`: {startup.StepCreate, "volumes: [{name: v, image: {reference: i}}]", "volumeMounts: [{name: v, mountPath: /v, subPath: m}]", rpc + `ImageVolumeMountFailed: sub path "m" does not exist in image volume "i"`},
	`Secret "grow" of namespace "storage"`: {startup.StepMount, claimV, "", `expander.NodeExpand failed to get NodeExpandSecretRef storage/grow: kubernetes.io/csi: failed to find the secret grow in the namespace storage with error: secrets "grow" not found`},
	`Secret "map" for its driver`:          {startup.StepMount, claimV, "", `kubernetes.io/csi: blockMapper.publishVolumeForBlock failed to get NodePublishSecretRef ns/map: kubernetes.io/csi: failed to find the secret map in the namespace ns with error: secrets "map" not found`},
	`Secret "cifs" for its driver`:         {startup.StepMount, "volumes: [{name: v, flexVolume: {driver: a/b}}]", "", `couldn't get secret ns/cifs err: secrets "cifs" not found`},
	`token for ServiceAccount "runner"`:    {startup.StepMount, "serviceAccountName: runner, " + claimV, "", `kubernetes.io/csi: mounter.SetUpAt failed to get service accoount token attributes: failed to fetch token: serviceaccounts "runner" not found`},
	`client or driver for "nfs"`:           {startup.StepMount, claimV, "", "mount failed: exit status 32\nMounting arguments: -t nfs a:/b /c\nOutput: mount: /c: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.\n"},
}

func TestErrorsKnownByTheirWords(t *testing.T) {
	for want, tc := range unrun {
		pod, site := specOf(t, tc.spec, tc.container), siteAt(tc.step)
		f, known := recognize(pod, site, tc.step, errors.New(tc.text))
		if !known || !strings.Contains(f.String(), want) {
			t.Errorf("%s\ngives %q, want %q", tc.text, f, want)
		}
		if inferred, _ := infer.Fault(pod, site, tc.text); inferred != f {
			t.Errorf("%s\nis inferred as %q, and recognised as %q", tc.text, inferred, f)
		}
	}
}

func TestWhatOnlyLooksLikeALastingError(t *testing.T) {
	const lowRange = "{name: net.ipv4.ip_local_port_range, value: 500 65000}"
	for name, tc := range map[string]worded{
		"the node ran out of memory":      {startup.StepSandbox, "", "resources: {limits: {memory: 1Gi}}", runcInit + "container init was OOM-killed (memory limit too low?)"},
		"a limit that passes sometimes":   {startup.StepSandbox, "", "resources: {limits: {memory: 3584Ki}}", runcInit + "container init was OOM-killed (memory limit too low?)"},
		"a sibling has no limit":          {startup.StepSandbox, "containers: [{name: c, resources: {limits: {memory: 1Mi}}}, {name: d}]", "", runcInit + "EOF"},
		"a small pod's network":           {startup.StepSandbox, "", "resources: {limits: {memory: 1Mi}}", rpc + `failed to setup network for sandbox "4f2": no addresses`},
		"sysctls in the wrong order":      {startup.StepSandbox, "securityContext: {sysctls: [" + lowRange + "]}", "", runcInit + "write /proc/sys/net/ipv4/ip_local_port_range: invalid argument"},
		"thresholds in the wrong order":   {startup.StepSandbox, "securityContext: {sysctls: [{name: net.ipv4.ipfrag_low_thresh, value: '9000000'}, {name: net.ipv4.ipfrag_high_thresh, value: '9999999'}]}", "", runcInit + "write /proc/sys/net/ipv4/ipfrag_low_thresh: invalid argument"},
		"the runtime's own sysctl":        {startup.StepSandbox, keepalive, "", runcInit + "write /proc/sys/net/ipv4/ping_group_range: invalid argument"},
		"a claim from a template":         {startup.StepSandbox, "resourceClaims: [{name: g, resourceClaimTemplateName: t}]", "", `prepare dynamic resources: fetch ResourceClaim p-g-x: resourceclaims.resource.k8s.io "p-g-x" not found`},
		"a DRA driver is starting":        {startup.StepSandbox, "resourceClaims: [{name: g, resourceClaimName: t}]", "", "prepare dynamic resources: DRA driver gpu.example.com is not registered"},
		"no user namespace is free":       {startup.StepSandbox, "hostUsers: false", "", "create user namespace: could not find an empty slot to allocate a user namespace"},
		"the default account":             {startup.StepMount, "serviceAccountName: default, volumes: [{name: v, projected: {}}]", "", `failed to fetch token: serviceaccounts "default" not found`},
		"the node's rights lag":           {startup.StepMount, claimV, "", `error processing PVC ns/disk: failed to fetch PVC from API server: persistentvolumeclaims "disk" is forbidden: no relationship found`},
		"an ephemeral claim is to come":   {startup.StepMount, "volumes: [{name: v, ephemeral: {}}]", "", `error processing PVC ns/p-v: failed to fetch PVC from API server: persistentvolumeclaims "p-v" not found`},
		"the bundles' cache is cold":      {startup.StepMount, "volumes: [{name: v, projected: {}}]", "", "ClusterTrustBundle informer has not yet synced"},
		"a driver's own Secret":           {startup.StepMount, claimV, "", rpc + `fetching NodePublishSecretRef ns/x failed: secrets "x" not found`},
		"an NFS server is starting":       {startup.StepMount, claimV, "", "mount failed: exit status 32\nMounting arguments: -t nfs a:/b /c\nOutput: mount.nfs: access denied by server while mounting a:/b"},
		"another pod's SELinux label":     {startup.StepMount, claimV, "", `conflicting SELinux labels of volume v: "a" and "b"`},
		"a full disk":                     {startup.StepCreate, "volumes: [{name: v, hostPath: {path: /a}}]", mountsV, rpc + `failed to mkdir "/a": mkdir /a: no space left on device`},
		"a claim's mount is being healed": {startup.StepCreate, claimV, mountsV, rpc + `failed to stat "/var/lib/kubelet/pods/uid/volumes/x": stat /var/lib/kubelet/pods/uid/volumes/x: permission denied`},
		"someone else's path":             {startup.StepCreate, "", "", rpc + `failed to mkdir "/a": mkdir /a: read-only file system`},
		"a CDI file is to come":           {startup.StepCreate, "", "", rpc + "CDI device injection failed: unresolvable CDI devices gpu.example.com/gpu=0"},
		"the user is the spec's":          {startup.StepCreate, "securityContext: {runAsUser: 5}", "", rpc + "mount callback failed on /tmp/m: no users found"},
	} {
		pod, site := specOf(t, tc.spec, tc.container), siteAt(tc.step)
		if f, known := recognize(pod, site, tc.step, errors.New(tc.text)); known {
			t.Errorf("%s: recognised as %q", name, f)
		}
		if f, known := infer.Fault(pod, site, tc.text); known {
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
		if _, blamed := recognize(pod, startup.Site{}, startup.StepSandbox, errors.New(runcInit+"write /proc/sys/net/ipv4/ip_local_port_range: invalid argument")); blamed != tc.blamed {
			t.Errorf("%+v: blamed is %v", tc, blamed)
		}
	}
}

func TestRuntimePhrasesNeedTheSpecAndTheStep(t *testing.T) {
	broken := specOf(t, "", "")
	broken.Spec.RuntimeClassName = new("gvisor")
	broken.Spec.SecurityContext = &v1.PodSecurityContext{RunAsGroup: new(int64), SeccompProfile: &v1.SeccompProfile{LocalhostProfile: new("p.json")}}
	sound := specOf(t, "", "command: [sh]")
	for _, tc := range []struct {
		step startup.Step
		text string
		want string
	}{
		{startup.StepSandbox, `unable to get OCI runtime for sandbox "4f2": no runtime for "runsc" is configured`, "RuntimeHandlerNotFound"},
		{startup.StepSandbox, `failed to generate user string: user group "0" is specified without user`, "InvalidSecurityContext"},
		{startup.StepCreate, `failed to generate container "4f2" spec: no command specified`, "NoCommandSpecified"},
		{startup.StepCreate, `cannot load seccomp profile "/s/p.json": open /s/p.json: no such file or directory`, "SeccompProfileNotFound"},
		{startup.StepCreate, `cannot load seccomp profile "/s/p.json": read /s/p.json: input/output error`, ""},
		{startup.StepCreate, `failed to mount "/no command specified": timed out`, ""},
		{startup.StepImage, `the registry said: no command specified`, ""},
	} {
		site := startup.ContainerSite("c")
		if tc.step == startup.StepSandbox {
			site = startup.Site{}
		}
		if c, _ := recognize(broken, site, tc.step, errors.New(tc.text)); c.Reason != tc.want || strings.Contains(c.String(), "4f2") || tc.want != "" && c.Step != tc.step {
			t.Errorf("%s: got %+v, want %q", tc.text, c, tc.want)
		}
		if c, ok := recognize(sound, site, tc.step, errors.New(tc.text)); ok {
			t.Errorf("%s: got %+v for a sound spec", tc.text, c)
		}
	}
}

// The kubelet's side cannot import pkg/api, so each has its own copy of the reasons.
func TestTheCausesAndTheAPIAgree(t *testing.T) {
	terms := api.ConditionTerms()
	for _, term := range terms {
		if !slices.ContainsFunc(infer.Causes, func(c *startup.Cause) bool { return c.Reason == string(term.Reason) }) {
			t.Errorf("no cause has the reason %s", term.Reason)
		}
	}
	for _, c := range infer.Causes {
		if !slices.ContainsFunc(terms, func(term api.Term) bool {
			return string(term.Reason) == c.Reason && c.Terminal == (term.Class == api.Terminal)
		}) {
			t.Errorf("%q: pkg/api lacks the reason %s, or gives it another class", c.Sentence, c.Reason)
		}
		full := startup.Subject{Object: startup.Object{Name: "o"}, Key: "k", Image: "i", Path: "/p", Name: "n", Value: "File"}
		if text := (startup.Fault{Cause: c, Subject: full}).String(); strings.Contains(text, `""`) {
			t.Errorf("%s is not filled in", text)
		}
	}
	if startup.ReasonResolved != api.ReasonResolved || waiting.Reason != api.WaitingVolumeConfigError {
		t.Error("a name differs")
	}
}

func TestEveryCauseHasAnExampleOrATest(t *testing.T) {
	// The tests of package typed, and those beside its call sites, have these.
	tested := []string{typed.WrongFilesystem.Sentence, typed.NoBlockMode.Sentence, typed.SELinuxLabels.Sentence, typed.ImageUserIsInvalid.Sentence, typed.RunsAsAdministrator.Sentence}
	for _, tc := range unrun {
		f, _ := recognize(specOf(t, tc.spec, tc.container), siteAt(tc.step), tc.step, errors.New(tc.text))
		tested = append(tested, f.Sentence)
	}
	all, err := examples.All()
	if err != nil {
		t.Fatal(err)
	}
	for _, example := range all {
		tested = append(tested, example.Expect.FailedToStartup.Sentence)
	}
	for _, c := range infer.Causes {
		if !slices.Contains(tested, c.Sentence) {
			t.Errorf("nothing tests %q", c.Sentence)
		}
	}
}

func TestAWindowsKubeletsWords(t *testing.T) {
	for _, field := range []string{"runAsUser", "runAsUserName"} {
		text := "container's " + field + ` (ContainerAdministrator) which will be regarded as root identity and will break non-root policy (pod: "p", container: c)`
		if f, _ := infer.Fault(specOf(t, "", ""), startup.ContainerSite("c"), text); f.Cause != typed.RunsAsAdministrator {
			t.Errorf("%s: got %+v", text, f)
		}
	}
}

// An event may name a volume or a container that a saved pod lacks.
func TestNoPhraseNeedsItsSite(t *testing.T) {
	pod := specOf(t, "", "")
	for _, tc := range unrun {
		if f, known := infer.Fault(pod, startup.VolumeSite("gone"), tc.text); known && f.Step != startup.StepMount {
			t.Errorf("got %q", f)
		}
		if f, known := infer.Fault(pod, startup.ContainerSite("gone"), tc.text); known {
			t.Errorf("got %q", f)
		}
	}
}
