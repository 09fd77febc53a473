package diagnose

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/utils/ptr"
)

// indexes is a set of a Job's completion indexes, as sorted ranges.
type indexes []indexRange

type indexRange struct{ first, last int64 }

// parseIndexes reads a list such as "1,3-5". It leaves out a part that is no such range.
func parseIndexes(text string) (all indexes) {
	for part := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, errFirst := strconv.ParseInt(from, 10, 32)
		last, errLast := strconv.ParseInt(to, 10, 32)
		if errFirst == nil && errLast == nil && first <= last {
			all = append(all, indexRange{first, last})
		}
	}
	return all
}

func (s indexes) size() (n int64) {
	for _, r := range s {
		n += r.last - r.first + 1
	}
	return n
}

func (s indexes) has(index int64) bool {
	i := sort.Search(len(s), func(i int) bool { return s[i].last >= index })
	return i < len(s) && s[i].first <= index
}

// shared counts the indexes that both sets have.
func (s indexes) shared(other indexes) (n int64) {
	for len(s) > 0 && len(other) > 0 {
		n += max(0, min(s[0].last, other[0].last)-max(s[0].first, other[0].first)+1)
		if s[0].last < other[0].last {
			s = s[1:]
		} else {
			other = other[1:]
		}
	}
	return n
}

// mayStillSucceed reports whether some rule of the Job's successPolicy can be met without the indexes that have failed.
func mayStillSucceed(job *batchv1.Job, failed indexes) bool {
	return job.Spec.SuccessPolicy != nil && slices.ContainsFunc(job.Spec.SuccessPolicy.Rules, func(rule batchv1.SuccessPolicyRule) bool {
		counted := indexes{{0, int64(ptr.Deref(job.Spec.Completions, 1)) - 1}}
		if rule.SucceededIndexes != nil {
			counted = parseIndexes(*rule.SucceededIndexes)
		}
		needed := counted.size()
		if rule.SucceededCount != nil {
			needed = int64(*rule.SucceededCount)
		}
		return counted.size()-counted.shared(failed) >= needed
	})
}

// indexOf returns a pod's completion index, or -1.
func (x *Index) indexOf(pod Ref) int64 {
	if e := x.entries[pod]; e != nil && e.object != nil {
		if index, err := strconv.ParseInt(e.object.GetAnnotations()[batchv1.JobCompletionIndexAnnotation], 10, 32); err == nil {
			return index
		}
	}
	return -1
}
