// Package kubelet tests the start-up tracker with every layer on it, on a simulated node whose hours pass at once.
package kubelet
