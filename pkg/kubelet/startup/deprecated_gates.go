package startup //series:ours

import (
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/component-base/featuregate"
)

// The feature gates, for a [Manager]. None has any effect without the first.
const (
	// PodFailedToStartupCondition turns on the condition, its events and its metrics.
	PodFailedToStartupCondition featuregate.Feature = "PodFailedToStartupCondition"
	// PodStartupRetry ends a pod's back-off as soon as a cause is mended.
	PodStartupRetry featuregate.Feature = "PodStartupRetry"
	// PodStartupPrecheck judges references before the sandbox, and makes none for a pod in which no container can start.
	PodStartupPrecheck featuregate.Feature = "PodStartupPrecheck"
	// VolumeConfigErrorReason shows a volume's error as the containers' waiting reason.
	VolumeConfigErrorReason featuregate.Feature = "VolumeConfigErrorReason"
	// PodStartupDeadline fails pods that opt in, once the condition has been True long enough.
	PodStartupDeadline featuregate.Feature = "PodStartupDeadline"
)

// AddFeatureGates makes the gates known, all alpha and off.
//
// Deprecated: The patched kubelet has them in pkg/features, and a [Tracker] takes [Options].
func AddFeatureGates(gates featuregate.MutableVersionedFeatureGate) error {
	alpha := featuregate.VersionedSpecs{{Version: version.MajorMinor(1, 37), PreRelease: featuregate.Alpha}}
	return gates.AddVersioned(map[featuregate.Feature]featuregate.VersionedSpecs{
		PodFailedToStartupCondition: alpha,
		PodStartupRetry:             alpha,
		PodStartupPrecheck:          alpha,
		VolumeConfigErrorReason:     alpha,
		PodStartupDeadline:          alpha,
	})
}

// retries follows the first gate unless it is set, as configurations from before it expect.
func retries(gates featuregate.FeatureGate) bool {
	// A copy may be asked which gates were set, and the original may not.
	known := gates.DeepCopy()
	_, has := known.GetAll()[PodStartupRetry]
	return !has || !known.ExplicitlySet(PodStartupRetry) || gates.Enabled(PodStartupRetry)
}
