package startup

import (
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/component-base/featuregate"
)

// The feature gates. The last two have no effect without the first.
const (
	// PodFailedToStartupCondition turns on the condition, its events and its metrics.
	PodFailedToStartupCondition featuregate.Feature = "PodFailedToStartupCondition"
	// VolumeConfigErrorReason shows a volume's error as the containers' waiting reason.
	VolumeConfigErrorReason featuregate.Feature = "VolumeConfigErrorReason"
	// PodStartupDeadline fails pods that opt in, once the condition has been True long enough.
	PodStartupDeadline featuregate.Feature = "PodStartupDeadline"
)

// AddFeatureGates makes the gates known, all alpha and off.
func AddFeatureGates(gates featuregate.MutableVersionedFeatureGate) error {
	alpha := featuregate.VersionedSpecs{{Version: version.MajorMinor(1, 37), PreRelease: featuregate.Alpha}}
	return gates.AddVersioned(map[featuregate.Feature]featuregate.VersionedSpecs{
		PodFailedToStartupCondition: alpha,
		VolumeConfigErrorReason:     alpha,
		PodStartupDeadline:          alpha,
	})
}
