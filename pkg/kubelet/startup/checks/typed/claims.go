package typed

import (
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
)

// These are of a PersistentVolume, or of a volume's plugin.
var (
	NodeAffinity = addMarked(&startup.Cause{
		Reason: "ClaimUnusable", Steps: checks.AtMount, Blanks: checks.Blanks,
		Sentence: "uses $claim, whose PersistentVolume has a nodeAffinity that excludes this node",
		Applies:  checks.IsClaim, Recognize: ownClaim, Look: checks.ByAttempt,
	})
	WrongFilesystem = addMarked(&startup.Cause{
		Reason: "ClaimUnusable", Steps: checks.AtMount,
		Sentence: "is a device that does not hold the file system that its fsType names",
		Applies:  hasPlugin, Look: checks.ByAttempt,
	})
	FilesystemAsDevice = addMarked(&startup.Cause{
		Reason: "VolumeModeMismatch", Terminal: true, Steps: checks.AtMount,
		Sentence: "uses claim $name, which holds a file system and so belongs under volumeMounts, not volumeDevices",
		Applies:  checks.IsClaim, Recognize: ownClaim, Look: checks.ByAttempt,
	})
	BlockAsMount = addMarked(&startup.Cause{
		Reason: "VolumeModeMismatch", Terminal: true, Steps: checks.AtMount,
		Sentence: "uses claim $name, which is a Block device and so belongs under volumeDevices, not volumeMounts",
		Applies:  checks.IsClaim, Recognize: ownClaim, Look: checks.ByAttempt,
	})
	NoBlockMode = addMarked(&startup.Cause{
		Reason: "InvalidVolume", Terminal: true, Steps: checks.AtMount, Blanks: checks.Blanks,
		Sentence: "uses $claim as a Block device, which the type of its PersistentVolume cannot be",
		Applies:  checks.IsClaim, Recognize: ownClaim, Look: checks.ByAttempt,
	})
	NoPlugin = addMarked(&startup.Cause{
		Reason: "InvalidVolume", Terminal: true, Steps: checks.AtMount,
		Sentence: "is of a type that the kubelet has no plugin for, or has turned off",
		Applies:  hasPlugin, Look: checks.ByAttempt,
	})
	NotTranslated = addMarked(&startup.Cause{
		Reason: "InvalidVolume", Terminal: true, Steps: checks.AtMount,
		Sentence: "has fields that cannot be passed to the CSI driver that has replaced its type",
		Applies:  hasPlugin, Look: checks.ByAttempt,
	})
	SELinuxLabels = addMarked(&startup.Cause{
		Reason: "InvalidSecurityContext", Terminal: true, Steps: checks.AtMount,
		Sentence: "needs one valid SELinux label, which the seLinuxOptions of its containers do not give",
		Look:     checks.ByAttempt,
	})
	NoProgram = addMarked(&startup.Cause{
		Reason: "UnsupportedOnNode", Steps: checks.AtMount,
		Sentence: "needs the client or driver for $value, which is not installed on the node",
		Applies:  hasPlugin, Look: checks.ByAttempt,
	})
)

func ownClaim(f startup.Failure) (startup.Subject, bool) {
	return startup.Subject{Name: checks.ClaimName(f.Pod, f.Site)}, true
}

// hasPlugin leaves out the volumes that every kubelet can set up by itself.
func hasPlugin(pod *startup.Pod, site startup.Site) bool {
	source := site.Volume(pod)
	return !checks.IsFilled(source) && source.EmptyDir == nil && source.HostPath == nil && source.Image == nil
}
