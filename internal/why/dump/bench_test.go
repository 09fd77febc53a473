package dump

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"

	"k8s.io/cli-runtime/pkg/resource"
)

// savedPod is an unready pod of about 5 KiB, as an item of a PodList.
func savedPod(i int) string {
	var env strings.Builder
	for j := range 60 {
		fmt.Fprintf(&env, "    - name: SETTING_NUMBER_%d\n      value: the-value-of-this-setting-%d\n", j, i)
	}
	return fmt.Sprintf(`metadata:
  labels: {app: web, pod-template-hash: 5d9}
  name: web-%d
  namespace: shop
spec:
  containers:
  - env:
%s    image: registry.example.com/web:1
    name: main
    readinessProbe:
      httpGet: {path: /ready, port: 8080}
    resources:
      requests: {cpu: 100m, memory: 128Mi}
    volumeMounts:
    - {mountPath: /etc/tls, name: tls}
  nodeName: node
  volumes:
  - {name: tls, secret: {secretName: tls}}
status:
  conditions:
  - {type: PodScheduled, status: "True"}
  - {type: Ready, status: "False", reason: ContainersNotReady}
  containerStatuses:
  - {name: main, state: {running: {}}}
  phase: Running
`, i, &env)
}

func savePodList(b *testing.B, pods int) string {
	file := must(os.Create(filepath.Join(b.TempDir(), "pods.yaml")))
	defer file.Close()
	out := bufio.NewWriter(file)
	must(io.WriteString(out, "apiVersion: v1\nitems:\n"))
	for i := range pods {
		must(io.WriteString(out, "- "+strings.ReplaceAll(strings.TrimSpace(savedPod(i)), "\n", "\n  ")+"\n"))
	}
	must(io.WriteString(out, "kind: PodList\n"))
	must(0, out.Flush())
	return file.Name()
}

// BenchmarkRead reports the memory that the process has taken from the system. That never shrinks, so run one case at a time.
func BenchmarkRead(b *testing.B) {
	readers := map[string]func(*os.File) int{
		"ours": func(file *os.File) int { return len(must(read(b.Context(), file))) },
		"cli-runtime": func(file *os.File) int {
			return len(must(resource.NewLocalBuilder().Unstructured().Stream(file, "").Flatten().Do().Infos()))
		},
	}
	for name, read := range readers {
		b.Run(name, func(b *testing.B) {
			const pods = 50_000
			path := savePodList(b, pods)
			debug.FreeOSMemory()
			for b.Loop() {
				file := must(os.Open(path))
				if got := read(file); got != pods {
					b.Fatalf("got %d pods", got)
				}
				must(0, file.Close())
			}
			var stats runtime.MemStats
			runtime.ReadMemStats(&stats)
			b.ReportMetric(float64(stats.Sys)/(1<<20), "peak-MiB")
		})
	}
}
