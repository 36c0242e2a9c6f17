package trace

import "strings"

const header = `{"format":"treeviz-trace","version":1}` + "\n"

type recorder []Event

func (r *recorder) Emit(e *Event) error {
	*r = append(*r, *e)
	return nil
}

func readAll(text string) (events recorder, err error) {
	err = Read(strings.NewReader(text), &events)
	return events, err
}
