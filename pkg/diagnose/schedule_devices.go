package diagnose

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// These types have what is read of resource.k8s.io, in any of its versions.
type (
	deviceClaim struct {
		Spec struct {
			Devices struct {
				Requests []struct {
					// Before v1beta2 the request is not nested.
					deviceRequest  `json:",inline"`
					Exactly        *deviceRequest  `json:"exactly"`
					FirstAvailable []deviceRequest `json:"firstAvailable"`
				} `json:"requests"`
			} `json:"devices"`
		} `json:"spec"`
	}
	deviceRequest struct {
		DeviceClassName string           `json:"deviceClassName"`
		Count           int64            `json:"count"`
		Selectors       []deviceSelector `json:"selectors"`
	}
	deviceSelector struct {
		CEL struct {
			Expression string `json:"expression"`
		} `json:"cel"`
	}
	deviceClass struct {
		Spec struct {
			Selectors []deviceSelector `json:"selectors"`
		} `json:"spec"`
	}
	deviceSlice struct {
		Spec struct {
			Driver  string     `json:"driver"`
			Devices []struct{} `json:"devices"`
		} `json:"spec"`
	}
)

// namesDriver finds the test with which nearly every DeviceClass starts. We do not evaluate the rest of its CEL.
var namesDriver = regexp.MustCompile(`^\s*device\.driver\s*==\s*["']([^"']+)["']\s*(?:&&[^|]*)?$`)

// noDevices tells a class that has too few devices at all from one whose devices are in use.
func (q *question) noDevices(pod *v1.Pod, text infer.Scheduler) finding {
	f := inferred(api.ProblemScheduling, api.ReasonInsufficientResources, "%s", text)
	var findings []finding
	for _, name := range deviceClaimsOf(pod) {
		for _, request := range readAs[deviceClaim](q.detail(deviceClaimKind, pod.Namespace, name)).Spec.Devices.Requests {
			choices := request.FirstAvailable
			if len(choices) == 0 {
				choices = []deviceRequest{ptr.Deref(request.Exactly, request.deviceRequest)}
			}
			// One choice that may be met is enough to wait for.
			var ofChoices []finding
			for _, choice := range choices {
				ofChoices = append(ofChoices, q.unmetDevice(name, choice))
			}
			findings = append(findings, slices.MaxFunc(ofChoices, compareUrgency))
		}
	}
	if len(findings) > 0 {
		return slices.MinFunc(findings, compareUrgency)
	}
	if names := deviceClaimsOf(pod); len(names) > 0 {
		f.Message += "; the pod uses " + named("ResourceClaim", names)
	}
	return f.advised(awaitDevice)
}

const awaitDevice = "Wait for a device to be free. If it lasts, compare the claim's selectors with the devices in the ResourceSlices."

func (q *question) unmetDevice(claim string, request deviceRequest) finding {
	var driver string
	for _, selector := range readAs[deviceClass](q.detail(deviceClassKind, "", request.DeviceClassName)).Spec.Selectors {
		if m := namesDriver.FindStringSubmatch(selector.CEL.Expression); m != nil {
			driver = m[1]
		}
	}
	all, devices, wanted := Need{GroupKind: deviceSliceKind, Optional: true}, q.addOns().devices, int(cmp.Or(request.Count, 1))
	q.want(all)
	known := q.hasAll(all) || len(devices) > 0

	needs := fmt.Sprintf("ResourceClaim %q needs %s of DeviceClass %q", claim, count(wanted, "device"), request.DeviceClassName)
	var f finding
	switch {
	case known && len(devices) == 0:
		f = constrained("%s, and no driver has published a ResourceSlice", needs)
	case known && driver != "" && devices[driver] < wanted:
		f = constrained("%s, and the ResourceSlices of its driver %q have %d", needs, driver, devices[driver])
	case len(request.Selectors) > 0:
		f = inferred(api.ProblemScheduling, api.ReasonInsufficientResources, "%s with %s, and no node has that free", needs, brief(request.Selectors[0].CEL.Expression))
	default:
		f = inferred(api.ProblemScheduling, api.ReasonInsufficientResources, "%s, and no node has that free", needs)
	}
	if f.mayPass, f.inspects = true, listDeviceSlices; needsAction(f) {
		return f.advised("Check that the device's driver runs on a node that has the device, or correct deviceClassName or count in the claim.")
	}
	return f.advised(awaitDevice)
}

func deviceClaimsOf(pod *v1.Pod) (names []string) {
	for _, claim := range pod.Spec.ResourceClaims {
		if claim.ResourceClaimName != nil {
			names = append(names, *claim.ResourceClaimName)
		}
	}
	for _, made := range pod.Status.ResourceClaimStatuses {
		if made.ResourceClaimName != nil {
			names = append(names, *made.ResourceClaimName)
		}
	}
	return names
}
