// Package fleet tests the controller and kubectl why under a real autoscaler, and among thousands of nodes.
// The control plane is real, and runs as plain processes on loopback. KWOK plays the kubelets, so no container runs.
package fleet
