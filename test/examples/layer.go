package examples

import (
	"slices"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/apiobject"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/runtime"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/typed"
)

// Layer is the causes that one step of the upstream series adds, under a heading.
type Layer struct {
	Title  string
	Causes []*startup.Cause
}

// Layers are in the order of the series. The docs and the evidence share them.
var Layers = []Layer{
	{"In the ask", startup.Causes},
	{"Proved by the spec, the disk or a typed error", typed.Causes},
	{"Proved by the API server", apiobject.Causes},
	{"Known by the runtime's words", runtime.Causes},
}

// Layer returns the first of [Layers] that has the verdict's cause, or the zero value if none has.
func (v Verdict) Layer() Layer {
	if i := slices.IndexFunc(Layers, func(l Layer) bool { return v.IsOneOf(l.Causes) }); i >= 0 {
		return Layers[i]
	}
	return Layer{}
}
