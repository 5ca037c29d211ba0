package lab

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
)

// progressFile only serves list and hint. No mark depends on it, so a damaged one is started afresh.
const progressFile = ".progress.json"

// A record is what the folder remembers of one exercise.
type record struct {
	Answer string `json:"answer,omitempty"` // the fingerprint of what was last checked
	Status Status `json:"status,omitempty"`
	Points int    `json:"points,omitempty"`
	Hints  int    `json:"hints,omitempty"` // how many have been shown
}

// Unchecked is the status of an answer that has changed since its last check.
const Unchecked Status = "not checked yet"

func fingerprint(answer []byte) string { return fmt.Sprintf("%.12x", sha256.Sum256(answer)) }

func (f *Folder) records() map[string]record {
	var records map[string]record
	if data, err := f.read(progressFile); err != nil || json.Unmarshal(data, &records) != nil || records == nil {
		return map[string]record{}
	}
	return records
}

func (f *Folder) remember(e *Exercise, change func(*record)) error {
	records := f.records()
	r := records[e.Name]
	change(&r)
	records[e.Name] = r
	data, err := json.MarshalIndent(records, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(f.path(progressFile), data, 0o666)
}

// Progress returns an exercise's last mark, if its answer is still the same. It runs nothing.
func (f *Folder) Progress(e *Exercise) Result {
	answer, settled := f.answer(e)
	if settled != nil {
		return *settled
	}
	if r := f.records()[e.Name]; r.Answer == fingerprint(answer) {
		return Result{Exercise: e.Name, Status: r.Status, Points: r.Points}
	}
	return e.zero(Unchecked, "")
}

// Fingerprint returns a text that changes whenever an exercise's answer does.
func (f *Folder) Fingerprint(e *Exercise) string {
	answer, _ := f.answer(e)
	return fingerprint(answer)
}

// Hint returns the hints that have been shown so far, and one more if there is one.
func (f *Folder) Hint(e *Exercise) (hints []string, err error) {
	err = f.remember(e, func(r *record) {
		r.Hints = min(max(r.Hints, 0)+1, len(e.Hints))
		hints = e.Hints[:r.Hints]
	})
	return hints, err
}
