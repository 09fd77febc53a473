// Package report holds the benchmarks' results, judges them against their
// targets, and renders the tables and charts of docs/benchmarks.md.
package report

// Results is benchmarks.json. A benchmark that never ran is nil. Times are in seconds.
type Results struct {
	Latency     *Latency    `json:"latency,omitempty"`
	Burst       *Burst      `json:"burst,omitempty"`
	EnvBurst    *Burst      `json:"envBurst,omitempty"`
	VolumeBurst *Burst      `json:"volumeBurst,omitempty"`
	Recovery    *Recovery   `json:"recovery,omitempty"`
	LongWait    *Recovery   `json:"longWait,omitempty"`
	Healthy     *Healthy    `json:"healthy,omitempty"`
	PodCost     *PodCost    `json:"podCost,omitempty"`
	Stuck       *Stuck      `json:"stuck,omitempty"`
	Churn       *Churn      `json:"churn,omitempty"`
	Deadline    *Deadline   `json:"deadline,omitempty"`
	Ending      *Ending     `json:"ending,omitempty"`
	Controller  *Controller `json:"controller,omitempty"`
	Due         *Due        `json:"due,omitempty"`
	Diagnose    *Diagnose   `json:"diagnose,omitempty"`
	Why         *Why        `json:"why,omitempty"`
	Accuracy    *Accuracy   `json:"accuracy,omitempty"`
}

// Run says when and on what a result was measured.
type Run struct {
	Date     string `json:"date"`
	Hardware string `json:"hardware"`
}

// Pair is one measure on the stock and the patched kubelet, and for some on the ask's.
type Pair[T any] struct {
	Stock   T `json:"stock"`
	Patched T `json:"patched"`
	Ask     T `json:"ask,omitzero"`
}

// Latency is how soon pod status shows an error.
type Latency struct {
	Run
	Causes []CauseLatency `json:"causes"`
}

// CauseLatency times the waiting reason on the stock kubelet, and the condition on the patched one.
type CauseLatency struct {
	Cause        string      `json:"cause"`
	FromEvent    Pair[Stats] `json:"fromEvent"`
	FromCreation Pair[Stats] `json:"fromCreation"`
}

// Burst is the time from creation to verdict, for many pods at once. Results.Burst is that of a bad image name.
type Burst struct {
	Run
	Pods int `json:"pods"`
	// Median and Last are taken within each repeat.
	Median Pair[Stats] `json:"median"`
	Last   Pair[Stats] `json:"last"`
	// Healthy is from creation to Running, for one sound pod among them.
	Healthy Pair[Stats] `json:"healthy"`
	// Requests is for each pod, up to the last verdict. It has those that count against the kubelet's rate limit.
	Requests Pair[Stats] `json:"requests"`
	// Throttled is how long they waited for that limit in all, and Writing how long the API server took over those of the status manager.
	Throttled Pair[Stats] `json:"throttled"`
	Writing   Pair[Stats] `json:"writing"`
	// Sandboxes and Addresses are the most that the stuck pods held in any repeat.
	Sandboxes Pair[int] `json:"sandboxes"`
	Addresses Pair[int] `json:"addresses"`
}

// Recovery is how soon a pod goes on once what it lacked appears.
type Recovery struct {
	Run
	Waited Stats           `json:"waited"`
	Causes []CauseRecovery `json:"causes"`
}

// CauseRecovery is timed from just before the fix is sent.
type CauseRecovery struct {
	Cause    string      `json:"cause"`
	Resolved Pair[Stats] `json:"resolved"`
	Running  Pair[Stats] `json:"running"`
}

// Healthy is what the patch costs pods that start.
type Healthy struct {
	Run
	Start Pair[Stats] `json:"start"`
	// Requests is per pod, with one value for each round.
	Requests Pair[Stats] `json:"requests"`
}

// PodCost is the time that the kubelet's own code takes for one pod, at two sizes of pod.
type PodCost struct {
	Run
	Benchmarks []GoBenchmark `json:"benchmarks"`
}

// GoBenchmark sums up the repeats of a Go benchmark. Its values are per operation.
type GoBenchmark struct {
	Name   string `json:"name"`
	Time   Stats  `json:"time"`
	Bytes  Stats  `json:"bytes"`
	Allocs Stats  `json:"allocs"`
}

// Stuck is the traffic that pods cause while they wait.
type Stuck struct {
	Run
	Pods    int     `json:"pods"`
	Seconds float64 `json:"seconds"`
	// Settle is the time after its creation from which a pod's writes count as late.
	Settle  float64       `json:"settle"`
	Traffic Pair[Traffic] `json:"traffic"`
}

// Traffic is summed over one node's pods.
type Traffic struct {
	Writes             int `json:"writes"`
	WritesAfterVerdict int `json:"writesAfterVerdict"`
	LateWrites         int `json:"lateWrites"`
	ConditionRewrites  int `json:"conditionRewrites"`
	Events             int `json:"events"`
	Requests           int `json:"requests"`
}

// Churn is what a kubelet still holds after many stuck pods came and went.
type Churn struct {
	Run
	Pods   int             `json:"pods"`
	Before Pair[Footprint] `json:"before"`
	After  Pair[Footprint] `json:"after"`
}

// Footprint is a kubelet at rest.
type Footprint struct {
	Tracked    int     `json:"tracked"`
	Goroutines int     `json:"goroutines"`
	HeapBytes  float64 `json:"heapBytes"`
}

// Deadline is how long after its deadline a pod reaches phase Failed.
type Deadline struct {
	Run
	FailAfter float64         `json:"failAfter"`
	Causes    []CauseDeadline `json:"causes"`
}

// CauseDeadline also counts the stock kubelet's pods that failed in the same time.
type CauseDeadline struct {
	Cause       string `json:"cause"`
	Late        Stats  `json:"late"`
	StockFailed int    `json:"stockFailed"`
}

// Controller is the controller's memory, by rising number of pods. The first size is 0.
type Controller struct {
	Run
	Sizes []ControllerSize `json:"sizes"`
	// Inferred is the largest size again, with no condition and a rule that opts in to the diagnosis.
	Inferred *ControllerSize `json:"inferred,omitempty"`
	// Alone and Crowded are the seconds until a Job of another namespace has failed, with none and with all of the pods due.
	Alone   Stats `json:"alone"`
	Crowded Stats `json:"crowded"`
}

// Ending is how long after the end of its wait the controller has a Job Failed.
type Ending struct {
	Run
	Wait    float64        `json:"wait"`
	Actions []EndingAction `json:"actions"`
}

// EndingAction has one value for each Job.
type EndingAction struct {
	Action string `json:"action"`
	Late   Stats  `json:"late"`
}

// Due is how the controller deals with many Jobs that fall due together.
type Due struct {
	Run
	Jobs int `json:"jobs"`
	// QPS is the controller's limit on requests.
	QPS     int         `json:"qps"`
	Actions []DueAction `json:"actions"`
}

// DueAction has seconds from the controller's start.
type DueAction struct {
	Action   string  `json:"action"`
	Acted    float64 `json:"acted"`
	Failed   float64 `json:"failed"`
	Requests int     `json:"requests"`
}

// ControllerSize has one value for each start of the controller.
type ControllerSize struct {
	Pods      int   `json:"pods"`
	PeakBytes Stats `json:"peakBytes"`
	Sync      Stats `json:"sync"`
}

// Diagnose is the speed of pkg/diagnose.
type Diagnose struct {
	Run
	Benchmarks []GoBenchmark `json:"benchmarks"`
}

// Accuracy compares rules on the same cases, with the same grace.
type Accuracy struct {
	Run
	Grace float64 `json:"grace"`
	// Cases counts the cases in each group.
	Cases map[Group]int `json:"cases"`
	Rules []RuleScore   `json:"rules"`
}

// Group is the truth about a case.
type Group string

// The groups.
const (
	// AskError and OtherError pods have a configuration error that nobody fixes: of a kind that the ask reports, or of another.
	AskError   Group = "askError"
	OtherError Group = "otherError"
	// Starts holds pods that lack nothing, and start at once or after a passing fault.
	Starts Group = "starts"
	// Early, JustInTime and TooLate pods lack an object, and start once it has come.
	Early      Group = "early"
	JustInTime Group = "justInTime"
	TooLate    Group = "tooLate"
	// OtherPending pods stay Pending for another cause, such as a failing pull.
	OtherPending Group = "otherPending"
)

// ComesAt is when a group's objects come, in grace periods from the pod's creation.
var ComesAt = map[Group]float64{Early: 0.1, JustInTime: 0.9, TooLate: 1.2}

// The rules that go by the condition.
const (
	AskRule        = "The condition: the ask"
	WholeBuildRule = "The condition: whole build"
)

// RuleScore is how one rule did.
type RuleScore struct {
	Rule string `json:"rule"`
	// Ended names the cases that the rule gave up on.
	Ended map[Group][]string `json:"ended"`
}

// Why is the cost of asking kubectl why about one Deployment, in a namespace of so many other pods.
type Why struct {
	Run
	Pods  int       `json:"pods"`
	Cases []WhyCase `json:"cases"`
}

// WhyCase is one Deployment, beside so many events of the other pods.
type WhyCase struct {
	Deployment string `json:"deployment"`
	Replicas   int    `json:"replicas"`
	Events     int    `json:"events"`
	Requests   int    `json:"requests"`
	PeakBytes  Stats  `json:"peakBytes"`
	Time       Stats  `json:"time"`
	// Describe is the time of kubectl describe.
	Describe Stats `json:"describe"`
}
