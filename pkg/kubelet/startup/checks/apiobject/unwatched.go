package apiobject

import (
	"errors"
	"maps"
	"regexp"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// A kubelet can be set to read Secrets and ConfigMaps with no watch. A read of ours through its cache
// would change what a later start is served, so we ask the API server, seldom and for few pods.

// unwatchedInterval is less often than the kubelet's own retries.
const unwatchedInterval = 30 * time.Second

// lacksObject has the kubelet's errors for a missing Secret, ConfigMap or key, and for an image that a pull Secret may give access to.
var lacksObject = regexp.MustCompile(`(?:secret|configmap)s? "[^"]+" not found|couldn't find key |references non-existent (?:secret|config) key|^ErrImageNeverPull$`)

var errNotAsked = errors.New("the pod has had no configuration error that is worth a request")

// Unwatched reads objects for the tracker on such a kubelet. Its methods do nothing on a nil one.
type Unwatched struct {
	causes []*startup.Cause

	mu sync.Mutex
	// answers has an entry for each pod that may cost requests.
	answers map[types.UID]map[startup.Object]answer
}

type answer struct {
	object runtime.Object
	err    error
	at     time.Time
}

// NewUnwatched returns a reader for the pods that have met one of these causes.
func NewUnwatched(causes []*startup.Cause) *Unwatched {
	return &Unwatched{causes: causes, answers: map[types.UID]map[startup.Object]answer{}}
}

// Record takes the result of a step. It allows requests for the pod if that is a configuration error.
func (u *Unwatched) Record(pod *v1.Pod, site startup.Site, step startup.Step, err error) {
	if u == nil || err == nil || u.isAllowed(pod.UID) {
		return
	}
	failure := startup.Failure{Pod: startup.Index(pod), Site: site, Step: step, Err: err}
	if lacksObject.MatchString(err.Error()) || len(startup.Recognized(u.causes, failure)) > 0 {
		u.Allow(pod.UID)
	}
}

func (u *Unwatched) isAllowed(uid types.UID) bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.answers[uid] != nil
}

// Allow allows requests for the pod.
func (u *Unwatched) Allow(uid types.UID) {
	if u == nil {
		return
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.answers[uid] == nil {
		u.answers[uid] = map[startup.Object]answer{}
	}
}

// Read returns the pod's last answer about the object if that is recent, and otherwise calls ask for a new one.
func (u *Unwatched) Read(uid types.UID, name startup.Object, ask func() (runtime.Object, error)) (runtime.Object, error) {
	u.mu.Lock()
	answers, allowed := u.answers[uid]
	last := answers[name]
	u.mu.Unlock()
	if !allowed {
		return nil, errNotAsked
	}
	if time.Since(last.at) < unwatchedInterval {
		return last.object, last.err
	}
	object, err := ask()
	u.mu.Lock()
	defer u.mu.Unlock()
	answers[name] = answer{object, err, time.Now()}
	return object, err
}

// RemoveOrphans forgets every pod that is not among the given ones.
func (u *Unwatched) RemoveOrphans(uids map[types.UID]bool) {
	if u == nil {
		return
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	maps.DeleteFunc(u.answers, func(uid types.UID, _ map[startup.Object]answer) bool { return !uids[uid] })
}
