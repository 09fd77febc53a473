package report

import (
	"fmt"
	"math"
	"slices"
)

// Stats sums up a sample. N is 0 if there was nothing to measure.
type Stats struct {
	N      int     `json:"n"`
	Min    float64 `json:"min"`
	Median float64 `json:"median"`
	P95    float64 `json:"p95"`
	Max    float64 `json:"max"`
	Mean   float64 `json:"mean"`
	// SE is the standard error of the mean.
	SE float64 `json:"se"`
}

// Summarize takes P95 by nearest rank, so that it is a value that was seen.
func Summarize(sample []float64) Stats {
	n := len(sample)
	if n == 0 {
		return Stats{}
	}
	sorted := slices.Sorted(slices.Values(sample))
	s := Stats{
		N: n, Min: sorted[0], Max: sorted[n-1],
		Median: (sorted[(n-1)/2] + sorted[n/2]) / 2,
		P95:    sorted[(n*95+99)/100-1],
	}
	var sum, squares float64
	for _, value := range sorted {
		sum += value
	}
	s.Mean = sum / float64(n)
	for _, value := range sorted {
		squares += (value - s.Mean) * (value - s.Mean)
	}
	if n > 1 {
		s.SE = math.Sqrt(squares / float64(n-1) / float64(n))
	}
	return s
}

// SummarizePair sums up a sample from each kubelet.
func SummarizePair(samples Pair[[]float64]) Pair[Stats] {
	return Pair[Stats]{Summarize(samples.Stock), Summarize(samples.Patched), Summarize(samples.Ask)}
}

// withinNoise reports whether our kubelet's mean is at most two standard errors above the stock mean.
func withinNoise(stock, own Stats) bool {
	return own.Mean-stock.Mean <= 2*math.Hypot(stock.SE, own.SE)
}

// unit formats a value.
type unit func(float64) string

func seconds(s float64) string {
	switch size := math.Abs(s); {
	case size == 0:
		return "0 ms"
	case size < 1e-6:
		return threeDigits(s*1e9) + " ns"
	case size < 1e-3:
		return threeDigits(s*1e6) + " µs"
	case size < 1:
		return threeDigits(s*1e3) + " ms"
	default:
		return threeDigits(s) + " s"
	}
}

func threeDigits(value float64) string {
	if math.Abs(value) >= 100 {
		return fmt.Sprintf("%.0f", value)
	}
	return fmt.Sprintf("%.3g", value)
}

const mib = 1 << 20

func mebibytes(bytes float64) string { return threeDigits(bytes/mib) + " MiB" }

// spread is the median with the lowest and highest value.
func (s Stats) spread(format unit) string {
	switch {
	case s.N == 0:
		return "never"
	case format(s.Min) == format(s.Max):
		return format(s.Median)
	default:
		return fmt.Sprintf("%s (%s to %s)", format(s.Median), format(s.Min), format(s.Max))
	}
}

func (s Stats) meanAndError(format unit) string { return format(s.Mean) + " ± " + format(s.SE) }
