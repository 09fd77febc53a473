package diagnose_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

var (
	httpProbe = v1.Probe{ProbeHandler: v1.ProbeHandler{HTTPGet: &v1.HTTPGetAction{Path: "/up?token=" + secretValue, Port: intstr.FromInt32(80)}}}
	execProbe = v1.Probe{ProbeHandler: v1.ProbeHandler{Exec: &v1.ExecAction{Command: []string{"check", "db"}}}}
)

func liveness(c *v1.Container) { c.LivenessProbe = httpProbe.DeepCopy() }
func startup(c *v1.Container)  { c.StartupProbe = httpProbe.DeepCopy() }

// lastRan has the last run end a minute ago.
func lastRan(seconds int, code int32) option {
	return func(p *v1.Pod) {
		crashLoops(code, "Error")(p)
		end := p.Status.ContainerStatuses[0].LastTerminationState.Terminated
		end.StartedAt, end.FinishedAt = ago(60+seconds), ago(60)
	}
}

func unhealthy(seconds int, message string) *v1.Event {
	return event("Pod/p", "Unhealthy", seconds, message, inMain)
}

func TestProbesThatKill(t *testing.T) {
	const (
		killed = `Act ContainerRestarting/LivenessProbeFailed x1 inferred: container "main" was killed for failing its liveness probe (GET /up on port 80)`
		likely = `Act ContainerRestarting/LivenessProbeFailed x1 inferred: container "main" was killed (exit code 137), most likely`
		exited = "Act ContainerRestarting/ProcessExited"
	)
	live := withMain(liveness)
	kill := func(seconds int) *v1.Event {
		return event("Pod/p", "Killing", seconds, "Container main failed liveness probe, will be restarted", inMain, normal)
	}
	fails := func(seconds int) *v1.Event {
		return unhealthy(seconds, "Liveness probe failed: HTTP probe failed with statuscode: 500")
	}
	isReady := withCondition(v1.PodReady, v1.ConditionTrue, "", "")
	run(t, map[string]scenario{
		"with its events":       {objects{pod("p", live, lastRan(50, 137)), kill(90), fails(90)}, killed + ", which got status 500$"},
		"ends cleanly":          {objects{pod("p", live, lastRan(25, 0)), kill(61)}, killed + "$"},
		"events are thinned":    {objects{pod("p", live, lastRan(50, 143)), kill(400)}, killed},
		"now crashes by itself": {objects{pod("p", live, lastRan(3, 1)), kill(400), fails(400)}, exited},
		"no events":             one(likely, live, lastRan(50, 137)),
		"no events, exits 0":    one("Act ContainerRestarting/LivenessProbeFailed", live, lastRan(25, 0)),
		"done much later":       one(exited, live, lastRan(500, 0)),
		"too soon for a probe":  one(exited, live, lastRan(5, 137)),
		"an exit of its own":    one(exited, live, lastRan(50, 1)),
		"no probe":              one(exited+` x1: container "main" exited with code 137 (SIGKILL)$`, lastRan(50, 137)),
		"probe never failed":    {objects{pod("p", live, lastRan(50, 137)), event("Pod/p", "Started", 110, "", inMain, normal)}, exited},
		"startup, by its time":  one("Act ContainerRestarting/StartupProbeFailed", live, withMain(startup), lastRan(50, 137)),
		"liveness, by its time": one(likely, live, withMain(startup), lastRan(500, 137)),
		"out of memory":         {objects{pod("p", live, crashLoops(137, "OOMKilled")), kill(8)}, "Act ContainerRestarting/OutOfMemory"},
		"first kill":            {objects{pod("p", live, restarted(40), isReady), kill(5)}, `Act ContainerRestarting/LivenessProbeFailed x1 inferred: container "main" is being killed`},
		"one failure":           {objects{pod("p", live, restarted(40), isReady), fails(5)}, "Fine$"},
		"ready between kills":   {objects{pod("p", live, lastRan(60, 137), restarted(25), isReady), kill(90), fails(5)}, killed},
		"passes this time":      {objects{pod("p", live, lastRan(60, 137), restarted(25), isReady), kill(90), fails(90)}, "Fine$"},
		"killed once in a day":  {objects{pod("p", live, lastRan(86400, 137), restarted(5), isReady), kill(90)}, "Fine$"},
	})
}

func TestProbeAnswers(t *testing.T) {
	const failing = `Wait NotReady/ReadinessProbeFailing x1 inferred: container "main" is running, but does not pass its readiness probe `
	unready := func(p *v1.Pod) { restarted(100)(p); p.Status.ContainerStatuses[0].Ready = false }
	says := func(probe v1.Probe, message, want string, options ...option) scenario {
		options = append(options, unready, withMain(func(c *v1.Container) { c.ReadinessProbe = probe.DeepCopy() }))
		return scenario{objects{pod("p", options...), unhealthy(5, "Readiness probe "+message)}, want}
	}
	const withheld, invalid = failing + "(exec check db), which got an exit code other than 0; the pod's events have its output$", "Act NotReady/InvalidProbe"
	const absent = `OCI runtime exec failed: exec failed: unable to start container process: exec: "check": executable file not found in $PATH`
	run(t, map[string]scenario{
		"refused":         says(httpProbe, `failed: Get "http://10.0.0.1:80/up?token=`+secretValue+`": dial tcp 10.0.0.1:80: connect: connection refused`, failing+"(GET /up on port 80), which got connection refused$"),
		"slow":            says(httpProbe, `failed: Get "http://10.0.0.1:80/up": context deadline exceeded`, failing+"(GET /up on port 80), which got no answer within 1 s$"),
		"output":          says(execProbe, "failed: "+secretValue, withheld),
		"like a status":   says(execProbe, "failed: HTTP probe failed with statuscode: 123", withheld),
		"server's words":  says(httpProbe, `failed: Get "http://10.0.0.1:80/up": malformed HTTP response "`+secretValue+`"`, failing+"(GET /up on port 80), which got an error; the pod's events"),
		"Secret mounted":  says(execProbe, "failed: "+secretValue, withheld, secretVolume),
		"Secret in env":   says(execProbe, "failed: "+secretValue, withheld, withMain(func(c *v1.Container) { c.EnvFrom = []v1.EnvFromSource{{SecretRef: &v1.SecretEnvSource{}}} })),
		"no such command": says(execProbe, "errored and resulted in unknown state: rpc error: "+absent, invalid),
		"older wording":   says(execProbe, "failed: "+absent, invalid),
		"no such port":    says(httpProbe, `errored and resulted in unknown state: strconv.Atoi: parsing "web": invalid syntax`, invalid),
		"still starting":  one(stillStarting+` x1 inferred: container "main" is running, and has yet to pass its startup probe`, unready, withMain(startup)),
		"a sidecar": one(`Wait NotReady/ReadinessProbeFailing x1 inferred: init container "proxy"`, ready, withCondition(v1.PodReady, v1.ConditionFalse, "", ""), func(p *v1.Pod) {
			p.Spec.InitContainers = []v1.Container{{Name: "proxy", RestartPolicy: new(v1.ContainerRestartPolicyAlways), ReadinessProbe: httpProbe.DeepCopy()}}
			p.Status.InitContainerStatuses = []v1.ContainerStatus{{Name: "proxy", State: p.Status.ContainerStatuses[0].State}}
		}),
		"gate": one(`Wait NotReady/ReadinessGatePending x1: the pod waits for readiness gate "a.io/b"$`, ready, withCondition(v1.PodReady, v1.ConditionFalse, "", ""),
			func(p *v1.Pod) { p.Spec.ReadinessGates = []v1.PodReadinessGate{{ConditionType: "a.io/b"}} }),
	})
}

func TestContainersThatCannotRun(t *testing.T) {
	const cannot = `Act ContainerRestarting/ContainerCannotRun x1: container "main" cannot `
	fails := func(text string) option {
		return func(p *v1.Pod) {
			crashLoops(128, "StartError")(p)
			p.Status.ContainerStatuses[0].LastTerminationState.Terminated.Message = "runc create failed: unable to start container process: " + text
		}
	}
	run(t, map[string]scenario{
		"not in PATH":    one(cannot+`execute "serve": executable file not found in $PATH$`, fails(`exec: "serve": executable file not found in $PATH`)),
		"not executable": one(cannot+`execute "/run.sh": permission denied$`, fails(`exec: "/run.sh": permission denied`)),
		"from a variable": one(cannot+`execute "$(TOOL)": no such file`, withMain(func(c *v1.Container) { c.Command = []string{"$(TOOL)"} }),
			fails(`exec: "/`+secretValue+`": stat /`+secretValue+`: no such file or directory`)),
		"mount": one(cannot+`mount volume "conf" at "/etc/app": not a directory$`, withMain(func(c *v1.Container) { c.VolumeMounts = []v1.VolumeMount{{Name: "conf", MountPath: "/etc/app/"}} }),
			fails(`error mounting "/pods/`+secretValue+`" to rootfs at "/etc/app": not a directory`)),
		"working directory": one(cannot+`enter its working directory "/w": permission denied$`, fails(`chdir to cwd ("/w") set in config.json failed: permission denied`)),
		"variable":          one(cannot+"be executed: invalid environment variable$", fails(`invalid environment variable "A=`+secretValue+`"`)),
		"tiny limit":        one("Act ContainerRestarting/OutOfMemory", fails("container init was OOM-killed (memory limit too low?)")),
		"CRI-O": one(`Act ContainerStartBlocked/ContainerCannotRun x1: container "main" cannot execute "serve"`,
			waiting("CreateContainerError", "container create failed: executable file `serve` not found in $PATH: No such file or directory")),
		"file server": one(`Wait ContainerRestarting/VolumeUnavailable x1: container "main" cannot make its mount at "/data" yet: stale NFS file handle$`,
			fails(`error mounting "/pods/x" to rootfs at "/data": stale NFS file handle`)),
		"refused mount": one(`Act ContainerStartBlocked/ContainerCannotRun x1: container "main" cannot make its mount at "/data"$`,
			waiting("CreateContainerError", "Error response from daemon: Duplicate mount point: /data")),
		"unknown error, Secret in reach": one(`Wait ContainerStartBlocked/ x1 inferred: container "main" cannot start yet: CreateContainerError$`, waiting("CreateContainerError", "bad "+secretValue),
			withMain(func(c *v1.Container) {
				c.Env = []v1.EnvVar{{ValueFrom: &v1.EnvVarSource{SecretKeyRef: &v1.SecretKeySelector{}}}}
			})),
		"hook, backing off": {objects{pod("p", crashLoops(137, "Error")), event("Pod/p", "FailedPostStartHook", 8, "", inMain)}, "Act ContainerRestarting/PostStartHookFailed"},
		"hook, long ago":    {objects{pod("p", crashLoops(1, "Error")), event("Pod/p", "FailedPostStartHook", 80, "", inMain)}, "Act ContainerRestarting/ProcessExited"},
	})
}

// unreadyFor has the container run for so long without passing its readiness probe.
func unreadyFor(seconds int, port intstr.IntOrString) option {
	return func(p *v1.Pod) {
		created(seconds + 5)(p)
		restarted(seconds)(p)
		p.Spec.Containers[0].ReadinessProbe = &v1.Probe{ProbeHandler: v1.ProbeHandler{HTTPGet: &v1.HTTPGetAction{Path: "/ready", Port: port}}}
		p.Status.ContainerStatuses[0].Ready, p.Status.ContainerStatuses[0].Started = false, new(true)
		p.Status.Conditions = []v1.PodCondition{{Type: v1.PodReady, Status: v1.ConditionFalse, LastTransitionTime: ago(seconds)}}
	}
}

func TestAReadinessProbeThatAsksTheWrongThing(t *testing.T) {
	gets := func(status string, eventSeconds, unreadySeconds int, want string, options ...option) scenario {
		return scenario{objects{
			pod("p", append(options, unreadyFor(unreadySeconds, intstr.FromInt32(80)))...),
			event("Pod/p", "Unhealthy", 5, "Readiness probe failed: HTTP probe failed with statuscode: "+status, inMain, repeated(30, eventSeconds)),
		}, want + " NotReady/ReadinessProbeFailing"}
	}
	run(t, map[string]scenario{
		"not found for long":           gets("404", 700, 700, "Act"),
		"refused for long":             gets("403", 700, 700, "Act"),
		"the program is still loading": gets("404", 300, 300, "Wait"),
		"it got another answer before": gets("404", 30, 700, "Wait"),
		"it was ready in between":      gets("404", 9000, 30, "Wait"),
		"the server says to wait":      gets("503", 9000, 9000, "Wait"),
		"work needs no readiness":      gets("404", 700, 700, "Wait", neverRestarts),
	})
}
