package typed

import (
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
)

// These are of the pod as a whole.
var (
	HostnameTooLong = addMarked(&startup.Cause{
		Reason: "InvalidPodSpec", Terminal: true, Steps: checks.AtSandbox,
		Sentence: "has setHostnameAsFQDN, and its host name $name is longer than 64 characters",
	})
	NameTooLong = add(&startup.Cause{
		Reason: "InvalidPodSpec", Terminal: true, Steps: checks.AtSandbox,
		Sentence: "has a name that, with its namespace, is too long for its log directory",
		Suspects: func(pod *startup.Pod, _ startup.Site) []startup.Subject {
			return subjectIf(len(pod.Namespace)+len(pod.Name)+len(pod.UID)+len("__") > maxName, startup.Subject{})
		},
	})
	NoUserNamespaces = addMarked(&startup.Cause{
		Reason: "UnsupportedOnNode", Steps: checks.AtSandbox,
		Sentence: "has hostUsers false, and its runtime on the node does not support user namespaces",
		Look:     checks.ByAttempt,
	})
)
