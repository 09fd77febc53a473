package cause //series:ours

import (
	"path/filepath"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// The subPath phrases come first, and repeat nothing of the path: the kubelet
// prints it after expansion, so it may be a value from a Secret.
var stockContainerPhrases = []phrase{
	says(stockKubelet, StepConfig, leavesVolume, "(?s)^error SubPath `|^unable to provision SubPath `.*must not contain '..'", func(m match) (Subject, bool) {
		return m.expressionWith("$("), true
	}),
	saysUsual(stockKubelet, StepConfig, api.ReasonInvalidSubPath, `^missing value for ([^,]+)`, func(m match) (Subject, bool) {
		return m.expressionWith("$(" + m.group[1] + ")"), true
	}),
	says(stockKubelet, StepConfig, subPathUnusable, `^failed to (?:create subPath directory|prepare subPath) for volumeMount "([^"]+)"`, func(m match) (Subject, bool) {
		subject, _ := only(m.subPaths(func(v *v1.Volume) bool { return v.Name == m.group[1] }))
		subject.Name = m.group[1]
		return subject, true
	}),
	saysUsual(stockKubelet, StepConfig, api.ReasonSecretNotFound, `^secrets? "([^"]+)" not found$`, missingObject(secretKind)),
	saysUsual(stockKubelet, StepConfig, api.ReasonConfigMapNotFound, `^configmaps? "([^"]+)" not found$`, missingObject(configMapKind)),
	saysUsual(stockKubelet, StepConfig, api.ReasonSecretKeyNotFound, `^couldn't find key (\S+) in Secret \S+/(\S+)$`, keyOfObject(secretKind)),
	saysUsual(stockKubelet, StepConfig, api.ReasonConfigMapKeyNotFound, `^couldn't find key (\S+) in ConfigMap \S+/(\S+)$`, keyOfObject(configMapKind)),
	saysUsual(stockKubelet, StepConfig, api.ReasonInvalidFieldReference, `^container (\S+) not found$`, nameInGroup),
	says(stockKubelet, StepConfig, envKeyAbsent, `^environment variable key "(.+)" not found in file "(.+)"$`, func(m match) (Subject, bool) {
		subject, _ := only(m.envFiles(func(ref *v1.FileKeySelector) bool {
			return ref.Key == m.group[1] && strings.HasSuffix(m.group[2], filepath.Join("/", ref.VolumeName, ref.Path))
		}))
		subject.Key = m.group[1]
		return subject, true
	}),
	says(stockKubelet, StepConfig, envFileUnreadable, `^couldn't parse env file$`, func(m match) (Subject, bool) {
		return only(m.envFiles(func(*v1.FileKeySelector) bool { return true }))
	}),
	says(stockKubelet, StepConfig, envVolumeUnused, `^cannot find the volume "([^"]+)" referenced by FileKeyRef$`, func(m match) (Subject, bool) {
		return Subject{Name: m.group[1]}, !Volume(m.group[1]).isUsed(m.pod)
	}),
	says(stockKubelet, StepConfig, noRecursiveReadOnly, `volume "([^"]+)" requested recursive read-only mode, but it is not supported by the runtime$`, nameInGroup),
	says(stockKubelet, StepConfig, noSeccompPath, `^localhostProfile must be set if seccompProfile type is Localhost`, always),
	says(stockKubelet, StepConfig, userIsZero, `^container's runAsUser breaks non-root policy`, always),
	saysUsual(stockKubelet, StepConfig, api.ReasonInvalidSecurityContext, `^container has runAsNonRoot and image will run as root`, imageUser),
	says(stockKubelet, StepConfig, userIsName, `^container has runAsNonRoot and image has non-numeric user \((.*?)\)`, imageUser),
	says(stockKubelet, StepConfig, userIsInvalid, `^container has runAsNonRoot and image has an invalid user(?: id \((-?\d+)\))?`, imageUser),
}

func keyOfObject(isSecret bool) agreement {
	return func(m match) (Subject, bool) {
		return Subject{Object: Object{isSecret, m.group[2]}, Key: m.group[1]}, true
	}
}

func (m match) expressionWith(text string) Subject {
	var found []Subject
	for _, mount := range m.container().VolumeMounts {
		if strings.Contains(mount.SubPathExpr, text) {
			found = append(found, subPathOf(mount))
		}
	}
	subject, _ := only(found)
	return subject
}

func (m match) envFiles(keep func(*v1.FileKeySelector) bool) (found []Subject) {
	for _, env := range m.container().Env {
		if from := env.ValueFrom; from != nil && from.FileKeyRef != nil && keep(from.FileKeyRef) {
			found = append(found, Subject{Name: from.FileKeyRef.VolumeName, Path: from.FileKeyRef.Path})
		}
	}
	return found
}
