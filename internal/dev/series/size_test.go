package series

import (
	"strings"
	"testing"
)

func TestCountLeavesOutCommentsAndBlankLines(t *testing.T) {
	const diff = `diff --git a/old.go b/old.go
--- a/old.go
+++ b/old.go
@@ -1 +1,3 @@
-	gone()
+	// Why.
+	changed() // Why.
+
--- /dev/null
+++ b/new.go
+/*
+Licence.
+*/
+package p
+var _ = 1
--- /dev/null
+++ b/new_test.go
+package p`
	if got, want := count(strings.Split(diff, "\n")), (Size{Existing: 1, New: 2, Tests: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
