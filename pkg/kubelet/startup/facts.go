package startup

import (
	"cmp"
	"maps"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// facts is what the kubelet's steps have shown of a pod, and what was last concluded from that.
type facts struct {
	sites map[cause.Site]siteFacts
	// changes counts the results and edits, to tell whether a view is older than one of them.
	changes int

	// faults stand wherever the next view shows nothing.
	faults []cause.Fault
	// since is when the condition turned True, and zero while it is not.
	since time.Time
	// inherited is an earlier kubelet's True condition, for as long as it stands.
	inherited *v1.PodCondition
	// lapsesAt ends an inherited condition that only an attempt could bear out.
	lapsesAt time.Time
}

type siteFacts struct {
	// passed is the furthest step that the site has got through.
	passed cause.Step
	// reads is set while the site has yet to get through reading its references and fields.
	reads bool

	// fault is the last that a step had, beside those. A claimed one replaces it once a look proves it.
	fault, claimed cause.Fault
	// failedAt and change say when a step last had either, and failures how often.
	failedAt         time.Time
	change, failures int
	// last is what the last such failure was taken for, whatever a look made of it. repeats counts
	// the attempts in a row that have ended so, and others those since that have failed in an unknown way.
	last            cause.Fault
	repeats, others int

	// image is the ID that the last look at the site's image showed, and blamedImage that for which the fault holds.
	image, blamedImage string
}

// candidate returns the fault that a look at the site should check.
func (s siteFacts) candidate() (cause.Fault, bool) {
	f := cmp.Or(s.claimed, s.fault)
	return f, f != cause.Fault{}
}

// awaitsAnswer reports whether the API server has yet to prove or disprove some fault.
func (f facts) awaitsAnswer() bool {
	for _, s := range f.sites {
		if s.claimed.Evidence() == cause.InAPI {
			return true
		}
	}
	return false
}

func (f facts) clone() facts {
	f.sites, f.faults = maps.Clone(f.sites), slices.Clone(f.faults)
	return f
}

func (f *facts) edit(site cause.Site, change func(*siteFacts)) {
	if f.sites == nil {
		f.sites = map[cause.Site]siteFacts{}
	}
	s := f.sites[site]
	change(&s)
	f.sites[site] = s
}

func (f *facts) record(pod *v1.Pod, r Result, now time.Time) {
	f.changes++
	passed := r.Step
	if r.Err != nil {
		passed--
	}
	if r.Step > cause.StepMount {
		// Mounts and the sandbox hold up the whole pod, so a later step proves them for every site.
		for site := range cause.Sites(pod) {
			f.pass(pod, site, min(passed, cause.StepSandbox))
		}
	}
	f.pass(pod, r.Site, passed)
	if r.Err != nil {
		f.edit(r.Site, func(s *siteFacts) { s.fail(pod, r, now, f.changes) })
	}
}

// pass drops what the site could not have got through the step with.
func (f *facts) pass(pod *v1.Pod, site cause.Site, step cause.Step) {
	disproved := func(g cause.Fault) bool { return g.Site == site && g.Step != cause.StepSpec && g.Step <= step }
	if before := f.sites[site].passed; step > before {
		// What this site has just provided is not missing until a step misses it again.
		for other, s := range f.sites {
			if g, ok := s.candidate(); ok && before < g.Step && g.Step <= step {
				if providers, _ := cause.Providers(pod, g); slices.Contains(providers, site) {
					f.edit(other, (*siteFacts).clear)
				}
			}
		}
	}
	f.faults = slices.DeleteFunc(f.faults, disproved)
	f.edit(site, func(s *siteFacts) {
		s.passed = max(s.passed, step)
		s.reads = s.reads && step < site.ReadingStep()
		s.dropIf(disproved)
		if disproved(s.last) {
			s.last = cause.Fault{}
		}
	})
}

func (s *siteFacts) clear() { s.fault, s.claimed = cause.Fault{}, cause.Fault{} }

func (s *siteFacts) dropIf(match func(cause.Fault) bool) {
	for _, f := range []*cause.Fault{&s.fault, &s.claimed} {
		if match(*f) {
			*f = cause.Fault{}
		}
	}
}

// maxOthers is the number of unknown errors after which a fault may have been mended unseen.
const maxOthers = 3

// fail notes a failed step. An error that is not recognised leaves the last fault standing.
func (s *siteFacts) fail(pod *v1.Pod, r Result, now time.Time, change int) {
	s.reads = s.reads || r.Step == r.Site.ReadingStep()
	f, known := cause.Recognize(pod, r.Site, r.Step, r.Err)
	if !known && r.HostPath != nil {
		f, known = cause.FailedHostPath(r.Site, r.HostPath, r.Err)
	}
	if !known {
		s.failOtherwise(r.Step)
		return
	}
	if f != s.last {
		s.last, s.repeats = f, 0
	}
	s.failedAt, s.others = now, 0
	s.failures++
	s.repeats++
	if pending, _ := s.candidate(); f == pending && f.Evidence() == cause.InAPI {
		// The answer to a request that is under way still counts.
		return
	}
	s.change, s.claimed = change, f
	switch f.Evidence() {
	case cause.OnHostPath, cause.UnmadePath, cause.InAPI:
	case cause.InImage:
		s.blamedImage = ""
	case cause.ImageAbsence:
		// An image that was there before the step failed is one that the pod may not use.
		s.blamedImage = s.image
	default:
		if s.claimed = (cause.Fault{}); s.repeats > 1 || !f.MayPassOnce() {
			s.fault = f
		}
	}
}

// failOtherwise gives up a fault that someone may have mended, once the attempts that alone could show it no longer do.
func (s *siteFacts) failOtherwise(step cause.Step) {
	if s.last.Step != step {
		return
	}
	s.repeats = 0
	if s.others++; s.others >= maxOthers {
		s.dropIf(mayBeMendedUnseen)
	}
}
