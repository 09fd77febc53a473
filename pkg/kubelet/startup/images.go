package startup

import (
	"context"
	_ "crypto/sha256" // The parser refuses a digest whose hash is not linked in.
	_ "crypto/sha512"
	"slices"

	"github.com/distribution/reference"
	v1 "k8s.io/api/core/v1"
)

// InvalidImageName is an image name that the kubelet's parser refuses.
var InvalidImageName = &Cause{
	Reason: "InvalidImageName", Terminal: true, Steps: []Step{StepSpec},
	Sentence: "has image $image, which is not a valid image name",
	Applies:  hasInvalidImage,
	Suspects: ownImage,
}

// ImageNotPresent is an image that may not be pulled. An image that the pod may not use counts
// as absent throughout, so that the condition tells nothing of other tenants' images.
var ImageNotPresent = &Cause{
	Reason: "ImageNotPresent", Steps: []Step{StepImage},
	Sentence: "needs image $image, which is not available on the node, and its pull policy is Never",
	Applies: func(pod *Pod, site Site) bool {
		_, policy, _ := site.Image(pod)
		return policy == v1.PullNever && !hasInvalidImage(pod, site)
	},
	Suspects: ownImage,
	Look: func(ctx context.Context, v *View, s Suspect) (Finding, error) {
		id, err := v.ImageID(ctx, s.Image)
		return Finding{Holds: id == ""}, err
	},
	MayBeProvided: Progress.MayBringImage,
}

func ownImage(pod *Pod, site Site) []Subject {
	image, _, _ := site.Image(pod)
	return []Subject{{Image: image}}
}

func hasInvalidImage(pod *Pod, site Site) bool {
	image, _, hasImage := site.Image(pod)
	if !hasImage {
		return false
	}
	_, err := reference.ParseNormalizedNamed(image)
	return err != nil
}

// repositoryOf allows for short names. Any of a repository's tags and digests may stand for the same image.
func repositoryOf(image string) string {
	if name, err := reference.ParseNormalizedNamed(image); err == nil {
		return name.Name()
	}
	return image
}

func (p Progress) findPullers() map[string][]Site {
	pullers := map[string][]Site{}
	for _, site := range p.Pod.Sites {
		image, policy, hasImage := site.Image(p.Pod)
		// Every sync pulls the image volumes, whichever container's turn it is.
		isDue := p.Passed[site] < StepImage && (p.Next[site] || site.Kind == KindVolume)
		if hasImage && isDue && policy != v1.PullNever {
			repository := repositoryOf(image)
			pullers[repository] = append(pullers[repository], site)
		}
	}
	return pullers
}

// MayBringImage reports whether another site may yet bring the suspect's image to the node, as by a pull from its repository.
func (p Progress) MayBringImage(s Suspect) bool {
	//series:begin causes
	if s.Step == StepImage && p.mayLoadImages(s.Site) {
		return true
	}
	//series:end
	return slices.ContainsFunc(p.pullers[repositoryOf(s.Image)], func(site Site) bool {
		//series:begin causes
		// Only pull policy Always replaces an image that the node has.
		if _, policy, _ := site.Image(p.Pod); s.Step > StepImage && policy != v1.PullAlways {
			return false
		}
		//series:end
		// A container that mounts the faulty image volume never gets as far as its own pull.
		return !slices.Contains(s.Site.HoldsUp(p.Pod), site)
	})
}
