package plan

import (
	"maps"
	"slices"
	"time"

	"github.com/podstartup/podstartup/internal/controller/policy"
)

// turnLife is how long a subject keeps its place while it gets its proof.
const turnLife = 8 * time.Minute

// Budget is what has been acted on lately, and who waits for a turn. Its zero value is unspent.
type Budget struct {
	Spent []Spend
	lines map[string]*line
}

// Spend is one cause that was acted on, at First and most lately at Last.
type Spend struct {
	Origin    string    `json:"origin"`
	Namespace string    `json:"namespace"`
	First     time.Time `json:"first"`
	Last      time.Time `json:"last"`
}

// line has one namespace's subjects that wait, each with the time at which it loses its place.
type line struct {
	since    time.Time
	subjects map[Key]time.Time
}

// isWithinBudget is the rule that only so many different causes are acted on in a period.
func (j *judgement) isWithinBudget() *Step {
	lead := j.stuck[0]
	allowed, freedAt := j.budgetOf(lead).allows(j.policy.Budget, j.Key.Namespace, originOf(lead), j.Now)
	if allowed {
		return nil
	}
	j.enter(Queued)
	return j.hold(lead, OverBudget, sooner(later(freedAt, j.Now.Add(j.backOff())), j.Now.Add(Reread)))
}

func (o *Observation) budgetOf(lead *Stuck) *Budget {
	if lead.DryRun {
		return o.DryBudget
	}
	return o.Budget
}

// originOf is a digest, since it is stored where those who may not read the tenant's namespace can see it.
func originOf(s *Stuck) string {
	sum := newDigest()
	sum.add(s.Evidence.Cause.Origin())
	return sum.String()
}

// allows also returns when a spend next expires, if the budget is used up.
func (b *Budget) allows(limit policy.Budget, namespace, origin string, now time.Time) (_ bool, freedAt time.Time) {
	free, spent := limit.Causes, map[string]int{}
	var same *Spend
	for i, s := range b.Spent {
		if expires := s.Last.Add(limit.Per); now.Before(expires) {
			free, spent[s.Namespace], freedAt = free-1, spent[s.Namespace]+1, sooner(freedAt, expires)
			if s.Origin == origin {
				same = &b.Spent[i]
			}
		}
	}
	ahead := b.ahead(namespace, spent, now)
	switch {
	case same != nil && (ahead == 0 || now.Before(same.First.Add(limit.Per))):
		// A cause that comes back for ever keeps its share only while nobody is ahead.
		return true, now
	case free <= 0:
		return false, freedAt
	}
	return free > ahead, now
}

// ahead counts the subjects that go first if the namespaces take turns, and the one that has spent least begins.
func (b *Budget) ahead(namespace string, spent map[string]int, now time.Time) (n int) {
	own := b.lines[namespace]
	for name, other := range b.lines {
		turns := spent[namespace] - spent[name]
		if own == nil || other.since.Before(own.since) {
			turns++
		}
		for _, until := range other.subjects {
			if turns > 0 && now.Before(until) {
				n, turns = n+1, turns-1
			}
		}
	}
	return n
}

// Note books a step that was planned on a reading. It reports whether a new cause is spent.
// Nothing else may use the budgets between the call of Next and this one.
func Note(limit policy.Budget, o *Observation, step Step, progress Progress) (isNew bool) {
	switch {
	case step.Because == OverBudget:
		o.budgetOf(step.Lead).join(o.Key, o.Now, step.Until.Add(turnLife))
	case progress.Phase != Proving:
		o.Budget.leave(o.Key, o.Now)
		o.DryBudget.leave(o.Key, o.Now)
	}
	return step.Kind == End && o.budgetOf(step.Lead).spend(limit, o.Key.Namespace, originOf(step.Lead), o.Now)
}

func (b *Budget) join(key Key, now, until time.Time) {
	if b.lines == nil {
		b.lines = map[string]*line{}
	}
	if b.lines[key.Namespace] == nil {
		b.lines[key.Namespace] = &line{since: now, subjects: map[Key]time.Time{}}
	}
	b.lines[key.Namespace].subjects[key] = until
}

func (b *Budget) leave(key Key, now time.Time) {
	if l := b.lines[key.Namespace]; l != nil {
		maps.DeleteFunc(l.subjects, func(other Key, until time.Time) bool { return other == key || until.Before(now) })
		if len(l.subjects) == 0 {
			delete(b.lines, key.Namespace)
		}
	}
}

func (b *Budget) spend(limit policy.Budget, namespace, origin string, now time.Time) (isNew bool) {
	b.Spent = slices.DeleteFunc(b.Spent, func(s Spend) bool { return !now.Before(s.Last.Add(limit.Per)) })
	if i := slices.IndexFunc(b.Spent, func(s Spend) bool { return s.Origin == origin }); i >= 0 {
		b.Spent[i].Last = now
		return false
	}
	b.Spent = append(b.Spent, Spend{origin, namespace, now, now})
	// The namespace has had its turn, and goes to the back.
	if l := b.lines[namespace]; l != nil {
		l.since = now
	}
	return true
}
