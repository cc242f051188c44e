package file

import "testing"

func TestAnEmptyListOfProblemsCannotPassForAnError(t *testing.T) {
	warnings := Problems{{Severity: Warning}}
	if _, isError := any(warnings).(error); isError {
		t.Error("Problems is an error, so returning an empty list gives one that is not nil")
	}
	if err := warnings.Err(); err != nil {
		t.Errorf("warnings alone give the error %v", err)
	}
}
