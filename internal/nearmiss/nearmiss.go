// Package nearmiss finds the settings of a Job that were meant for pods that fail to start, and do not work.
package nearmiss

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/internal/text"
	"github.com/podstartup/podstartup/pkg/api"
)

var (
	likeOurCondition = regexp.MustCompile(`(?i)^(pod)?[-_]?(fail(ed|ing|s|ure)?[-_]?(to)?[-_]?start[-_]?(up|ed)?|start[-_]?(up)?[-_]?(fail(ed|ure)|abort(ed)?)|abort(ed)?[-_]?start[-_]?(up)?)$`)
	podSettings      = []string{api.FailAfterAnnotation, api.FailPullAfterAnnotation, api.KeepAnnotation, api.WaitAnnotation}
	// onlyOnPods is what a kubelet reads. The controller reads the others on a Job too.
	onlyOnPods = []string{api.FailAfterAnnotation, api.FailPullAfterAnnotation}
)

// IsOurs reports whether an annotation is, or looks like, one of this project's.
func IsOurs(annotation string) bool { return strings.HasPrefix(annotation, "podstartup.") }

// Of lists the rules and annotations of a Job or CronJob that were
// meant for pods that fail to start, but are misspelt, misplaced or unsafe.
func Of(obj metav1.Object) []string {
	switch obj := obj.(type) {
	case *batchv1.Job:
		return slices.Concat(misplaced(onlyOnPods, obj.Annotations, "the Job's own metadata", &obj.Spec, "spec"), misspelt(&obj.Spec))
	case *batchv1.CronJob:
		const path = "spec.jobTemplate.spec"
		job := &obj.Spec.JobTemplate
		return slices.Concat(misplaced(podSettings, obj.Annotations, "the CronJob's own metadata", &job.Spec, path),
			misplaced(onlyOnPods, job.Annotations, "the jobTemplate's metadata", &job.Spec, path), misspelt(&job.Spec))
	}
	return nil
}

// misplaced passes over an annotation that the pods have too, as from a tool that annotates everything.
func misplaced(keys []string, annotations map[string]string, where string, job *batchv1.JobSpec, path string) (messages []string) {
	for _, key := range keys {
		if _, set := annotations[key]; set && !metav1.HasAnnotation(job.Template.ObjectMeta, key) {
			messages = append(messages, fmt.Sprintf("annotation %s does nothing on %s: move it to %s.template.metadata.annotations", key, where, path))
		}
	}
	return messages
}

func misspelt(job *batchv1.JobSpec) (messages []string) {
	if job.PodFailurePolicy != nil {
		for i, rule := range job.PodFailurePolicy.Rules {
			for _, pattern := range rule.OnPodConditions {
				switch {
				case pattern.Type == api.PodFailedToStartup && (rule.Action == batchv1.PodFailurePolicyActionFailJob || rule.Action == batchv1.PodFailurePolicyActionFailIndex):
					messages = append(messages, fmt.Sprintf("podFailurePolicy.rules[%d] names the condition %q, so it also matches a pod that is suspended or deleted while a Secret is merely late: write %q",
						i, pattern.Type, api.PodStartupAborted))
				case pattern.Type != api.PodFailedToStartup && pattern.Type != api.PodStartupAborted && likeOurCondition.MatchString(string(pattern.Type)):
					messages = append(messages, fmt.Sprintf("podFailurePolicy.rules[%d] names the condition %q, which nothing sets: write %q", i, pattern.Type, api.PodStartupAborted))
				}
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(job.Template.Annotations)) {
		if IsOurs(key) && !slices.Contains(podSettings, key) {
			messages = append(messages, text.Message(fmt.Sprintf("the pod template's annotation %q does nothing: the known ones are %s", key, strings.Join(podSettings, ", ")), ""))
		}
	}
	return messages
}
