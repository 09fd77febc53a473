package diagnose_test

import (
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

const secretBlocker = "ContainerStartBlocked/SecretNotFound x1: " + needsDB

var (
	noSecret = failing(api.ReasonSecretNotFound, needsDB)
	badImage = failing(api.ReasonInvalidImageName, "bad image")
)

func TestDeployment(t *testing.T) {
	inOld, inNew := ownedBy("ReplicaSet/web-1"), ownedBy("ReplicaSet/web-2")
	oldSet := replicaSet("web-1", "Deployment/web", 9, 1, 0)
	newSet := func(replicas, ready int32) *appsv1.ReplicaSet {
		return replicaSet("web-2", "Deployment/web", 10, replicas, ready)
	}
	refused := newSet(3, 1)
	refused.Status.Replicas = 1
	refused.Status.Conditions = []appsv1.ReplicaSetCondition{{Type: appsv1.ReplicaSetReplicaFailure, Status: v1.ConditionTrue, Message: `pods "web-2-x" is forbidden: exceeded quota: q`}}
	run(t, map[string]scenario{
		"ready":           {objects{deployment("web", 1, 1, 1), newSet(1, 1), pod("a", inNew, ready)}, "Fine"},
		"scaled to zero":  {objects{deployment("web", 0, 0, 0), newSet(0, 0), pod("a", inNew, deleting, badImage)}, "Fine"},
		"evicted pod":     {objects{deployment("web", 1, 1, 1), newSet(1, 1), pod("a", inNew, ready), pod("b", inNew, phase(v1.PodFailed))}, "Fine"},
		"ready, no pods":  {objects{deployment("web", 2, 2, 2)}, "Fine"},
		"unready no pods": {objects{deployment("web", 2, 2, 0)}, "Wait NotReady/ x2: 0 of 2 pods are ready"},
		"act before wait": {objects{deployment("web", 3, 3, 0), newSet(3, 0), pod("a", inNew), pod("b", inNew), pod("c", inNew, noSecret)},
			"Act " + secretBlocker + " | NotReady/StillStarting x2"},
		"reported and inferred are one": {objects{deployment("web", 2, 2, 0), newSet(2, 0), pod("a", inNew, configError(`secret "db" not found`)), pod("b", inNew, noSecret)},
			"Act ContainerStartBlocked/SecretNotFound x2: " + needsDB + "$"},
		"two Secrets are two": {objects{deployment("web", 2, 2, 0), newSet(2, 0), pod("a", inNew, configError(`secret "x" not found`)), pod("b", inNew, noSecret)},
			"Act " + secretBlocker + " | ContainerStartBlocked/SecretNotFound x1 inferred"},
		"old revision ranks last": {objects{deployment("web", 1, 1, 0), oldSet, newSet(1, 0), pod("a", inOld, badImage), pod("b", inNew, noSecret)},
			"Act " + secretBlocker + " | ContainerStartBlocked/InvalidImageName x1 outdated"},
		"fix rolls out": {objects{deployment("web", 1, 1, 0), oldSet, newSet(1, 0), pod("a", inOld, badImage), pod("b", inNew)}, stillStarting},
		"fix not seen yet": {objects{deployment("web", 1, 1, 0, func(d *appsv1.Deployment) { d.Generation = 2 }), oldSet, pod("a", inOld, badImage)},
			stillStarting},
		"old pod not gone yet": {objects{deployment("web", 1, 1, 1, func(d *appsv1.Deployment) { d.Status.Replicas = 2 }), oldSet, newSet(1, 1), pod("a", inOld, badImage), pod("b", inNew, ready)},
			stillStarting + " x0: the rollout is in progress"},
		"quota":          {objects{deployment("web", 3, 1, 1), refused, pod("a", inNew, ready)}, "Act PodCreationRefused/QuotaExceeded x2 inferred: exceeded quota: q$"},
		"no ReplicaSets": {objects{deployment("web", 1, 1, 0), pod("a", inNew, label("pod-template-hash", "2"), noSecret)}, "Act " + secretBlocker + "$"},
	})
}

func TestStatefulSetAndDaemonSet(t *testing.T) {
	set := func(created int32) *appsv1.StatefulSet {
		return &appsv1.StatefulSet{
			ObjectMeta: objectMeta("db"), Spec: appsv1.StatefulSetSpec{Replicas: new(int32(2))},
			Status: appsv1.StatefulSetStatus{Replicas: created, UpdateRevision: "new"},
		}
	}
	member := func(name, revision string, options ...option) *v1.Pod {
		return pod(name, append(options, ownedBy("StatefulSet/db"), label(appsv1.StatefulSetRevisionLabel, revision))...)
	}
	refusal := func(cause string) *v1.Event {
		return event("StatefulSet/db", "FailedCreate", 50, "Create Pod db-0 in StatefulSet db failed error: "+cause)
	}
	const forbidden = `pods "db-0" is forbidden: `
	daemons := &appsv1.DaemonSet{ObjectMeta: objectMeta("agent"), Status: appsv1.DaemonSetStatus{DesiredNumberScheduled: 2, CurrentNumberScheduled: 2, UpdatedNumberScheduled: 1}}
	daemons.Annotations = map[string]string{appsv1.DeprecatedTemplateGeneration: "2"}
	daemon := func(name, generation string, state option) *v1.Pod {
		return pod(name, state, ownedBy("DaemonSet/agent"), label("pod-template-generation", generation))
	}
	run(t, map[string]scenario{
		"first pod blocks":    {objects{set(1), member("db-0", "new", noSecret)}, "Act " + secretBlocker + "$"},
		"stuck on an old pod": {objects{set(1), member("db-0", "old", badImage)}, "Act ContainerStartBlocked/InvalidImageName x1 outdated: bad image$"},
		"account absent":      {objects{set(0), refusal(forbidden + `error looking up service account ns/a: serviceaccount "a" not found`)}, "Act PodCreationRefused/ServiceAccountNotFound x2"},
		"default account":     {objects{set(0), refusal(forbidden + `error looking up service account ns/default: serviceaccount "default" not found`)}, stillStarting},
		"invalid":             {objects{set(0), refusal(`Pod "db-0" is invalid: spec.x: bad`)}, "Act PodCreationRefused/PodSpecRefused x2 inferred: the API server refuses the pod: spec.x: bad$"},
		"webhook denies":      {objects{set(0), refusal(`admission webhook "w" denied the request: no`)}, "Act PodCreationRefused/PodSpecRefused"},
		"webhook is down":     {objects{set(0), refusal(`Internal error occurred: failed calling webhook "w": EOF`)}, "Wait PodCreationRefused/WebhookUnavailable x2"},
		"quota not counted":   {objects{set(0), refusal(forbidden + "status unknown for quota: q")}, "Wait PodCreationRefused/ x2"},
		"created since":       {objects{set(1), refusal(forbidden + "exceeded quota: q"), member("db-0", "new", created(10))}, stillStarting},
		"daemons":             {objects{daemons, daemon("a", "1", badImage), daemon("b", "2", noSecret)}, "Act " + secretBlocker + " | ContainerStartBlocked/InvalidImageName x1 outdated"},
	})
}

func TestJobAndCronJob(t *testing.T) {
	active, failed := job("j", "", 100, ""), job("j", "", 100, batchv1.JobFailed)
	suspended := job("j", "", 100, "")
	suspended.Spec.Suspend = new(true)
	inJob, dead := ownedBy("Job/j"), phase(v1.PodFailed)
	index := func(i string) option { return annotation(batchv1.JobCompletionIndexAnnotation, i) }
	cron := &batchv1.CronJob{ObjectMeta: objectMeta("c")}
	succeededSince := &batchv1.CronJob{ObjectMeta: objectMeta("c"), Status: batchv1.CronJobStatus{LastSuccessfulTime: new(ago(1))}}
	failedRun, record := job("j", "CronJob/c", 100, batchv1.JobFailed), deletionEvent("Job/j", "a", 50)
	annotated := func(j *batchv1.Job, seconds int, inferred string) *batchv1.Job {
		j = j.DeepCopy()
		j.Annotations = map[string]string{
			api.ReasonAnnotation: "SecretNotFound", api.MessageAnnotation: needsDB, api.PodAnnotation: "a",
			api.TimeAnnotation: ago(seconds).Format(time.RFC3339), api.InferredAnnotation: inferred,
		}
		return j
	}
	run(t, map[string]scenario{
		"events have expired":    {objects{annotated(failed, 50, "")}, "Act " + secretBlocker + "$"},
		"in both records":        {objects{annotated(failed, 50, ""), record}, "Act " + secretBlocker + "$"},
		"recorded as inferred":   {objects{annotated(failed, 50, "true")}, "Act ContainerStartBlocked/SecretNotFound x1 inferred"},
		"record of an older Job": {objects{annotated(failed, 101, "")}, "Act Failed/DeadlineExceeded x0"},
		"recorded, retry runs":   {objects{annotated(active, 50, ""), pod("b", inJob, created(10), ready)}, "Fine"},
		"complete":               {objects{job("j", "", 100, batchv1.JobComplete), pod("a", inJob, dead), record}, "Fine"},
		"suspended":              {objects{suspended}, "Act NotStarted/Suspended x0: the Job is suspended$"},
		"no pod yet":             {objects{active}, stillStarting},
		"refused":                {objects{active, event("Job/j", "FailedCreate", 5, `Error creating: pods "j-x" is forbidden: exceeded quota: q`)}, "Act PodCreationRefused/QuotaExceeded x1"},
		"failed by the kubelet":  {objects{failed, pod("a", inJob, dead, noSecret)}, "Act " + secretBlocker + "$"},
		"pod deleted":            {objects{failed, record}, "Act " + secretBlocker + "$"},
		"pod being deleted":      {objects{failed, record, pod("a", inJob, dead, deleting, noSecret)}, "Act " + secretBlocker + "$"},
		"two pods deleted":       {objects{failed, record, deletionEvent("Job/j", "b", 20)}, "Act ContainerStartBlocked/SecretNotFound x2"},
		"between tries":          {objects{active, record}, "Act " + secretBlocker + "$"},
		"retry runs":             {objects{active, record, pod("b", inJob, created(10), ready)}, "Fine"},
		"retry after a failure":  {objects{active, pod("a", inJob, dead, noSecret), pod("b", inJob, created(10), ready)}, "Fine"},
		"another index runs":     {objects{active, pod("a", inJob, index("0"), dead, noSecret), pod("b", inJob, index("1"), created(10), ready)}, "Act " + secretBlocker + "$"},
		"failed with no cause":   {objects{failed}, "Act Failed/DeadlineExceeded x0: the Job outlasted its deadline (activeDeadlineSeconds)$"},
		"never ran":              {objects{cron}, "Fine"},
		"last run failed":        {objects{cron, failedRun, record, deletionEvent("CronJob/c", "a", 50)}, "Act " + secretBlocker + "$"},
		"later run worked":       {objects{cron, failedRun, record, job("k", "CronJob/c", 10, batchv1.JobComplete)}, "Fine"},
		"later run is starting":  {objects{cron, failedRun, record, job("k", "CronJob/c", 10, "")}, stillStarting + " x1: 0 of 1 pods are ready | ContainerStartBlocked/SecretNotFound x1 outdated"},
		"failed run is gone":     {objects{cron, deletionEvent("CronJob/c", "a", 50)}, "Act " + secretBlocker + "$"},
		"gone, and worked since": {objects{succeededSince, deletionEvent("CronJob/c", "a", 50)}, "Fine"},
	})
}

func TestOtherOwners(t *testing.T) {
	blocked := pod("a", ownedBy("Flow/inner"), noSecret)
	run(t, map[string]scenario{
		"known only by name":  {objects{blocked}, "Act " + secretBlocker + "$"},
		"two levels":          {objects{flow("outer", ""), flow("inner", "Flow/outer"), blocked, flow("idle", "")}, "Act " + secretBlocker + "$"},
		"cycle":               {objects{flow("outer", "Flow/inner"), flow("inner", "Flow/outer"), blocked}, "Act " + secretBlocker + "$"},
		"owns more than pods": {objects{flow("inner", ""), flow("config", "Flow/inner"), pod("a", ownedBy("Flow/inner"), ready)}, "Fine"},
	})
}
