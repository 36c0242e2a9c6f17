package compare

import (
	"testing"

	"example.com/treeviz/internal/picture/figure"
)

func TestAShareIsNeverRoundedToAllOrNothing(t *testing.T) {
	for share, want := range map[float64]string{
		0: "0.0%", 1: "100.0%", 0.5625: "56.3%", -0.25: "−25.0%", 0.9999: "99.99%", 0.00002: "0.002%", 1e-9: "≈0%", 1 - 1e-9: "≈100%",
	} {
		if got := NewLook(figure.Options{}).percent(share); got != want {
			t.Errorf("%v is written %s, want %s", share, got, want)
		}
	}
}
