package testkit

import (
	"slices"
	"time"
)

// Ratio is how many times as long work takes as baseline. It times them in
// turn and takes the median, so that a machine whose speed drifts favours neither.
func Ratio(work, baseline func()) float64 {
	timed := func(f func()) float64 {
		start := time.Now()
		for range 10 {
			f()
		}
		return float64(time.Since(start))
	}
	ratios := make([]float64, 151)
	for i := range ratios {
		ratios[i] = timed(work) / timed(baseline)
	}
	slices.Sort(ratios)
	return ratios[len(ratios)/2]
}
