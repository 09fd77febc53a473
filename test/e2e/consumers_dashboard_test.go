//go:build e2e && consumers

package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	promapi "github.com/prometheus/client_golang/api"
	promv1 "github.com/prometheus/client_golang/api/prometheus/v1"
	"github.com/prometheus/common/model"

	"github.com/podstartup/podstartup/internal/controller/history"
	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/test/cluster"
)

const dashboardFile = "charts/podstartup/dashboard.json"

type dashboard struct {
	Panels []struct {
		Title   string
		Targets []struct{ Expr string }
	}
	Templating struct {
		List []struct{ Name, Query string }
	}
}

// testDashboard has a real Prometheus scrape a dry run, and compares each panel's answer with the report.
func testDashboard(t *testing.T) {
	var board dashboard
	text, err := os.ReadFile(task.Root(dashboardFile))
	noError(t, errors.Join(err, json.Unmarshal(text, &board)))
	run := startDryRun(t)
	prometheus := startPrometheus(t, run.controller)
	run.play(t)

	// sum adds up the series of one answer, and fails if there is none.
	sum := func(ctx context.Context, query string) (total float64, _ error) {
		answer, _, err := prometheus.Query(ctx, query, time.Now())
		series, _ := answer.(model.Vector)
		if err == nil && len(series) == 0 {
			err = errors.New("it has no series")
		}
		for _, sample := range series {
			total += float64(sample.Value)
		}
		return total, err
	}
	for variable, namespaces := range map[string][]string{".+": nil, run.team.namespace: {"--namespaces", run.team.namespace}} {
		cluster.Eventually(t, "the panels to match the report", func(ctx context.Context) error {
			report, err := run.controller.report(ctx, namespaces...)
			if err != nil {
				return err
			}
			want := panelSums(report, namespaces == nil)
			if len(want) != len(board.Panels) {
				return fmt.Errorf("the dashboard has %d panels, and the test knows %d", len(board.Panels), len(want))
			}
			for _, panel := range board.Panels {
				got, errQuery := sum(ctx, strings.ReplaceAll(panel.Targets[0].Expr, "$namespace", variable))
				// What grows with time is a few seconds apart in the two.
				if errQuery != nil || math.Abs(got-want[panel.Title]) > want[panel.Title]/50 {
					err = errors.Join(err, fmt.Errorf("%s: got %v, want %v", panel.Title, got, want[panel.Title]), errQuery)
				}
			}
			return err
		})
	}

	selector := strings.TrimSuffix(strings.TrimPrefix(board.Templating.List[1].Query, "label_values("), ", namespace)")
	choices, _, err := prometheus.LabelValues(t.Context(), "namespace", []string{selector}, time.Time{}, time.Time{})
	if err != nil || len(choices) != 2 {
		t.Errorf("the dashboard offers the namespaces %v: %v", choices, err)
	}
	cluster.Eventually(t, "the alert for a recovery", func(ctx context.Context) error {
		_, err := sum(ctx, fmt.Sprintf(`ALERTS{alertname="JobRecoveredAfterItsWait", alertstate="firing", namespace=%q, rule="short"}`, run.team.namespace))
		return err
	})
}

// panelSums has what each panel's series must add up to.
func panelSums(report history.Report, withOther bool) map[string]float64 {
	total := report.Total
	jobs := float64(total.Ended.Jobs + total.WouldEnd.Jobs + total.Recovered.Jobs + total.Waiting.Jobs)
	late, waits, stuckPods := total.Late.Jobs, int64(0), 7.0
	for _, within := range total.Late.Within {
		late += within.Jobs
	}
	for _, g := range report.Groups {
		waits += g.Late.ShortestSafeWaitSeconds
	}
	if withOther {
		stuckPods++
	}
	return map[string]float64{
		"Ended, in 14 days":                          float64(total.Ended.Jobs),
		"Would have been ended":                      float64(total.WouldEnd.Jobs),
		"Recovered after the wait":                   float64(total.Recovered.Jobs),
		"Spared":                                     float64(total.SparedJobs()),
		"Replicas that lead":                         1,
		"Stuck pods":                                 stuckPods,
		"Jobs by outcome, in the 14 days before":     jobs,
		"Jobs by namespace, rule and reason":         jobs,
		"Why Jobs were spared":                       float64(total.SparedJobs()),
		"Shortest safe wait":                         float64(waits),
		"How late the fixes came":                    float64(late),
		"Hours held by stuck pods":                   total.HeldHours.CPUs + total.HeldHours.MemoryGiB + total.HeldHours.GPUs,
		"Pending longest, and not going to be ended": report.To.Sub(report.LongestPending[0].Since).Seconds(),
	}
}

const prometheusConfig = `
global: {scrape_interval: 2s, evaluation_interval: 2s}
rule_files: [%q]
scrape_configs:
  - {job_name: podstartup, honor_labels: true, static_configs: [{targets: [%q]}]}
`

// startPrometheus runs one on this machine, with the shipped alerts. A relay takes its scrapes to whichever pod the controller has.
func startPrometheus(t *testing.T, c *installedController) promv1.API {
	t.Helper()
	program, err := host.Prometheus(t.Context(), "prometheus")
	noError(t, err)
	relay := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := c.get(r.Context(), "8080", "/metrics")
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		w.Header().Set("Content-Type", "text/plain; version=0.0.4")
		_, _ = w.Write(body) // Prometheus scrapes again.
	}))
	t.Cleanup(relay.Close)

	free, err := net.Listen("tcp", "127.0.0.1:0")
	noError(t, err)
	address, dir := free.Addr().String(), t.TempDir()
	config := fmt.Appendf(nil, prometheusConfig, task.Root("config/alerts/rules.yaml"), relay.Listener.Addr().String())
	noError(t, errors.Join(free.Close(), os.WriteFile(filepath.Join(dir, "prometheus.yaml"), config, 0o600)))
	server := task.Command(t.Context(), dir, program, "--config.file=prometheus.yaml", "--storage.tsdb.path=data", "--web.listen-address="+address)
	noError(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // The test's context has ended it.
	client, err := promapi.NewClient(promapi.Config{Address: "http://" + address})
	noError(t, err)
	return promv1.NewAPI(client)
}
