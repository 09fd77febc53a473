package cluster

import (
	"bytes"
	"context"

	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

// Metrics is one scrape, by metric name.
type Metrics map[string]*dto.MetricFamily

// Labels selects the series that have all of these label values. Nil selects all.
type Labels map[string]string

// Metrics scrapes the node's kubelet, through the API server.
func (n *Node) Metrics(ctx context.Context) (Metrics, error) {
	return n.cluster.scrape(ctx, "/api/v1/nodes/"+n.Name+"/proxy/metrics")
}

// APIServerMetrics scrapes the API server.
func (c *Cluster) APIServerMetrics(ctx context.Context) (Metrics, error) {
	return c.scrape(ctx, "/metrics")
}

func (c *Cluster) scrape(ctx context.Context, path string) (Metrics, error) {
	text, err := c.Client.CoreV1().RESTClient().Get().AbsPath(path).SetHeader("Accept", "text/plain").DoRaw(ctx)
	if err != nil {
		return nil, err
	}
	return ParseMetrics(text)
}

// ParseMetrics reads a scrape.
func ParseMetrics(text []byte) (Metrics, error) {
	parser := expfmt.NewTextParser(model.UTF8Validation)
	return parser.TextToMetricFamilies(bytes.NewReader(text))
}

// Has reports whether the scrape has any series of that name.
func (m Metrics) Has(name string) bool { return m[name] != nil }

// Sum adds up the selected series of a counter or gauge, or what a histogram has observed. It is 0 if there are none.
func (m Metrics) Sum(name string, labels Labels) float64 {
	var sum float64
	for _, series := range m[name].GetMetric() {
		matched := 0
		for _, label := range series.GetLabel() {
			if want, ok := labels[label.GetName()]; ok && want == label.GetValue() {
				matched++
			}
		}
		if matched == len(labels) {
			sum += series.GetCounter().GetValue() + series.GetGauge().GetValue() + series.GetUntyped().GetValue() + series.GetHistogram().GetSampleSum()
		}
	}
	return sum
}
