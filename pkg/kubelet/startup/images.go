package startup

import (
	"context"
	_ "crypto/sha256" // The parser refuses a digest whose hash is not linked in.
	_ "crypto/sha512"
	"slices"
	"strings"

	"github.com/distribution/reference"
	v1 "k8s.io/api/core/v1"
)

// InvalidImageName is an image name that the kubelet's parser refuses.
var InvalidImageName = &Cause{
	Reason: "InvalidImageName", Terminal: true, Steps: []Step{StepSpec},
	Sentence: "has image $image, which is not a valid image name",
	Applies:  func(pod *v1.Pod, site Site) bool { return !hasValidImage(pod, site) },
	Suspects: ownImage,
}

// ImageNotPresent is an image that may not be pulled. The message is the same whether the node
// lacks it or this pod may not use it, so as not to reveal other tenants' images.
var ImageNotPresent = &Cause{
	Reason: "ImageNotPresent", Steps: []Step{StepImage},
	Sentence: "needs image $image, which is not available on the node, and its pull policy is Never",
	Applies: func(pod *v1.Pod, site Site) bool {
		_, policy, _ := site.Image(pod)
		return policy == v1.PullNever && hasValidImage(pod, site)
	},
	Suspects: ownImage,
	Recognize: func(f Failure) (Subject, bool) {
		// The text is the container's waiting reason, and so part of the API.
		return ownImage(f.Pod, f.Site)[0], f.Err.Error() == "ErrImageNeverPull"
	},
	Look: func(ctx context.Context, v *View, s Suspect) (Finding, error) {
		if s.Subject != ownImage(v.Pod, s.Site)[0] {
			return Finding{}, nil
		}
		id, err := v.Node.ImageID(ctx, s.Image)
		// An image that was there before the attempt failed is one that the pod may not use.
		refused := id == s.Last.Version && s.Repeats > 0 && (s.Fresh || s.Last.Holds)
		return Finding{Holds: id == "" || refused, Version: id}, err
	},
	MayBeProvided: func(p Progress, s Suspect) bool {
		return p.MayPull(s.Fault, false) || p.mayLoadImages(s.Site)
	},
}

func ownImage(pod *v1.Pod, site Site) []Subject {
	image, _, _ := site.Image(pod)
	return []Subject{{Image: image}}
}

func hasValidImage(pod *v1.Pod, site Site) bool {
	_, err := reference.ParseNormalizedNamed(ownImage(pod, site)[0].Image)
	return err == nil
}

// MayPull reports whether another site is about to pull the fault's image. present says whether the node has one of that name.
func (p Progress) MayPull(f Fault, present bool) bool {
	return slices.ContainsFunc(Sites(p.Pod), func(site Site) bool {
		image, policy, _ := site.Image(p.Pod)
		mayPull := policy == v1.PullAlways || policy != v1.PullNever && !present
		pulls := mayPull && site != f.Site && p.Passed[site] < StepImage && mayBeSameImage(image, f.Image)
		// Every sync pulls the image volumes. A container that mounts the faulty one never gets as far as its own pull.
		return pulls && (site.Kind == KindVolume || slices.Contains(p.Next(), site) && !slices.Contains(f.Site.HoldsUp(p.Pod), site))
	})
}

// mayBeSameImage allows for short names, and for a digest that a tag may resolve to.
func mayBeSameImage(a, b string) bool {
	refA, errA := reference.ParseDockerRef(a)
	refB, errB := reference.ParseDockerRef(b)
	if errA != nil || errB != nil || refA.Name() != refB.Name() {
		return false
	}
	_, digestA := refA.(reference.Digested)
	_, digestB := refB.(reference.Digested)
	return digestA != digestB || refA.String() == refB.String()
}

// mayLoadImages reports whether a container at work may reach the runtime's socket.
func (p Progress) mayLoadImages(site Site) bool {
	return slices.ContainsFunc(p.AtWork(site), func(c *v1.Container) bool {
		return slices.ContainsFunc(c.VolumeMounts, func(m v1.VolumeMount) bool {
			host := VolumeSite(m.Name).Volume(p.Pod).HostPath
			return host != nil && (host.Path == "/" || strings.Contains(host.Path+"/", "/run/"))
		})
	})
}
