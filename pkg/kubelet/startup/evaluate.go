package startup

import (
	"cmp"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// evaluation is one pass over a pod's facts.
type evaluation struct {
	pod    *v1.Pod
	status *v1.PodStatus
	seen   *view
	now    time.Time
	facts  facts
	before sets.Set[cause.Fault]
	// next holds the sites that the kubelet is free to try.
	next []cause.Site
}

// evaluate returns the facts with the pod's ranked faults. It reads nothing but its arguments, and changes none.
func evaluate(pod *v1.Pod, status *v1.PodStatus, before facts, seen *view, now time.Time) facts {
	e := evaluation{pod: pod, status: status, seen: seen, now: now, facts: before.clone(), before: sets.New(before.faults...), next: cause.Next(pod, status)}
	var faults []cause.Fault
	for site := range cause.Sites(pod) {
		if !e.facts.holdsUp(pod, status, site) {
			continue
		}
		found := slices.Concat(e.imageName(site), e.references(site), e.stepFault(site))
		slices.SortStableFunc(found, func(a, b cause.Fault) int { return cmp.Compare(a.Step, b.Step) })
		faults = append(faults, found...)
	}
	e.facts.faults = slices.Concat(ofClass(faults, true), ofClass(faults, false))
	if e.facts.lapsesAt.IsZero() {
		e.facts.lapsesAt = now.Add(recurWithin)
	}
	if !e.inheritedStands() && !e.inheritedMayRecur() {
		e.facts.inherited = nil
	}
	switch {
	case len(faults) == 0 && e.facts.inherited == nil:
		e.facts.since = time.Time{}
	case e.facts.since.IsZero():
		e.facts.since = now
	}
	return e.facts
}

func ofClass(faults []cause.Fault, terminal bool) []cause.Fault {
	return slices.DeleteFunc(slices.Clone(faults), func(f cause.Fault) bool { return (f.Reason.Class() == api.Terminal) != terminal })
}

// holdsUp reports whether a failure at the site keeps a container from its
// first start. Later starts are restarts, which the condition is not about.
func (f facts) holdsUp(pod *v1.Pod, status *v1.PodStatus, site cause.Site) bool {
	for name := range site.HeldUp(pod) {
		// The status does not show a start until the worker has tried every sibling.
		if c := cause.Container(name); !c.HasRun(status) && f.sites[c].passed < cause.StepCreate {
			return true
		}
	}
	return false
}

func (e *evaluation) imageName(site cause.Site) []cause.Fault {
	if f, bad := cause.BadImage(e.pod, site, e.seen.parseImage); bad {
		return []cause.Fault{f}
	}
	return nil
}

func (e *evaluation) references(site cause.Site) []cause.Fault {
	if !e.facts.sites[site].reads || e.seen.mounted.Has(site) {
		return nil
	}
	missing := slices.DeleteFunc(cause.References(e.pod, site), func(f cause.Fault) bool {
		if content, read := e.seen.objects[f.Object]; read {
			return !content.Proves(f) || e.isAboutToBeProvided(f)
		}
		return !e.before.Has(f)
	})
	return append(missing, cause.BadFields(e.pod, site)...)
}

// stepFault brings the fault of the site's last failed step up to date, and returns it if it counts.
func (e *evaluation) stepFault(site cause.Site) []cause.Fault {
	if _, ok := e.facts.sites[site].candidate(); !ok {
		return nil
	}
	e.facts.edit(site, func(s *siteFacts) {
		s.dropIf(e.isOvertaken)
		candidate, _ := s.candidate()
		if result, looked := e.seen.probes[candidate]; looked && s.change <= e.seen.changes {
			s.settle(candidate, result)
			s.dropIf(e.isOvertaken)
		}
	})
	f := e.facts.sites[site].fault
	if f == (cause.Fault{}) || e.isAboutToBeProvided(f) {
		return nil
	}
	return []cause.Fault{f}
}

// mountSilence is a little over the longest back-off of a mount.
const mountSilence = 150 * time.Second

// isOvertaken reports whether the attempt that showed the fault no longer proves anything.
func (e *evaluation) isOvertaken(f cause.Fault) bool {
	if f.Step == cause.StepMount {
		// A mount that has stopped failing may be waiting for its disk.
		return e.seen.mounted.Has(f.Site) || mayBeMendedUnseen(f) && e.now.Sub(e.facts.sites[f.Site].failedAt) > mountSilence
	}
	stuck := func(site cause.Site) bool { return e.facts.sites[site].last != cause.Fault{} }
	return f.IsOutdated(e.pod) || cause.MayBeWritten(e.pod, e.status, f, stuck)
}

func onlyAttemptsShow(f cause.Fault) bool {
	return f.Evidence() == cause.ByAttempt || f.Evidence() == cause.UnmadePath
}

// mayBeMendedUnseen reports whether someone can mend the fault, and no look would show that.
func mayBeMendedUnseen(f cause.Fault) bool {
	return onlyAttemptsShow(f) && f.Reason.Class() == api.Blocked
}

// settle replaces the site's fault with what the probe of its candidate shows.
func (s *siteFacts) settle(candidate cause.Fault, result probe) {
	holds := true
	switch candidate.Evidence() {
	case cause.ImageAbsence:
		holds = result.image == "" || result.image == s.blamedImage
	case cause.InImage:
		s.blamedImage = cmp.Or(s.blamedImage, result.image)
		// The kubelet takes an image that has just vanished for one that runs as root.
		holds = s.blamedImage != "" && (result.image == "" || result.image == s.blamedImage)
	default:
		candidate = result.fault
	}
	s.clear()
	if s.image = result.image; holds {
		s.fault = candidate
	}
}

// isAboutToBeProvided reports whether the pod may yet supply what the fault lacks, with nobody's help.
func (e *evaluation) isAboutToBeProvided(f cause.Fault) bool {
	// An image volume is tried long before the containers that mount it.
	if f.Site.Kind == cause.KindVolume && f.Step == cause.StepImage && !slices.Contains(e.next, f.Site) {
		return true
	}
	providers, uncertain := cause.Providers(e.pod, f)
	// A mount's second try comes after the first of every other volume.
	if uncertain && e.facts.sites[f.Site].failures < 2 {
		return true
	}
	return slices.ContainsFunc(providers, func(site cause.Site) bool {
		if f.Evidence() == cause.InObject {
			return e.facts.sites[site].passed < cause.StepMount && !e.seen.mounted.Has(site)
		}
		return e.facts.sites[site].passed < f.Step && (site.Kind == cause.KindVolume || slices.Contains(e.next, site))
	})
}
