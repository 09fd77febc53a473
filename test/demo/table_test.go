package main

import (
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/podstartup/podstartup/internal/dev/task"
)

func TestATableFitsAnyWidth(t *testing.T) {
	message := `container "main" has image "BÜSYBOX", which is not a valid image name`
	rows := [][]string{
		{"CASE", "STATUS", "FAILEDTOSTARTUP", "SECONDS", "MESSAGE"},
		{"config-map-volume-missing", "CreateContainerConfigError", "ConfigMapKeyNotFound", "0.2", message},
	}
	if whole := fit(rows, 0); !strings.Contains(whole, message) {
		t.Errorf("a file does not get the whole message:\n%s", whole)
	}
	for width := 1; width < 200; width++ {
		table := fit(rows, width)
		for line := range strings.Lines(table) {
			if utf8.RuneCountInString(line) > width+1 {
				t.Fatalf("at %d columns:\n%s", width, table)
			}
		}
		if width >= 47 && !strings.Contains(table, "ConfigMapKeyNotFound") || width >= 80 && !strings.Contains(table, "CreateContainerConfigError") {
			t.Fatalf("at %d columns there is room for more:\n%s", width, table)
		}
	}
}

func TestTheMakefileCountsTheSameStages(t *testing.T) {
	makefile, err := os.ReadFile(task.Root("Makefile"))
	if err != nil || !strings.Contains(string(makefile), task.StageTools.String()) {
		t.Errorf("the Makefile does not print %s: %v", task.StageTools, err)
	}
}
