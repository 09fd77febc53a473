package diagnose

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/internal/infer"
)

// workAnnotation is where [Strip] leaves the digest of what it removes.
const workAnnotation = "diagnose.podstartup.io/work"

// workOf is the same for two pods of one owner if the later can stand in for the earlier, and for a CronJob and a Job
// that was made from its present template.
func workOf(obj metav1.Object) string {
	if digest, ok := obj.GetAnnotations()[workAnnotation]; ok {
		return digest
	}
	owner, owned := ownerOf(obj)
	switch kind := groupKind(owner.APIVersion, owner.Kind); obj := obj.(type) {
	case *v1.Pod:
		// A Job's pods differ only by their index, and those that restart for ever are replicas.
		if owned && (kind == podKind || !isWorkloadKind(kind)) && obj.Spec.RestartPolicy != v1.RestartPolicyAlways {
			return podWork(obj)
		}
	case *batchv1.Job:
		if kind == cronJobKind {
			return jobWork(&obj.Spec)
		}
	case *batchv1.CronJob:
		return jobWork(&obj.Spec.JobTemplate.Spec)
	}
	return ""
}

func podWork(pod *v1.Pod) string {
	var parts [][]string
	for _, c := range pod.Spec.Containers {
		parts = append(parts, []string{c.Name, c.Image}, c.Command, c.Args)
		for _, env := range c.Env {
			// Engines number each attempt in a variable.
			if env.Value != pod.Name {
				parts = append(parts, []string{env.Name, infer.Gist(env.Value)})
			}
		}
	}
	return digest(parts)
}

func jobWork(spec *batchv1.JobSpec) string {
	return digest(batchv1.JobSpec{ActiveDeadlineSeconds: spec.ActiveDeadlineSeconds, Template: v1.PodTemplateSpec{Spec: spec.Template.Spec}})
}

func digest[T [][]string | batchv1.JobSpec](value T) string {
	text, _ := json.Marshal(value) // Neither type has a value that JSON lacks.
	return fmt.Sprintf("%.8x", sha256.Sum256(text))
}
