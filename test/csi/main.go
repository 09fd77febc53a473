// Csi is a real CSI node plugin for the test nodes. Its volumes are empty directories.
//
// It registers under several names, so that examples can give each a CSIDriver of its own. A volume
// with the attribute "refusal" gets that text as its error, for as many tries as "times" says.
package main

import (
	"context"
	"errors"
	"io/fs"
	"log"
	"net"
	"os"
	"strconv"
	"sync"

	"github.com/container-storage-interface/spec/lib/go/csi"
	"google.golang.org/grpc"
	registration "k8s.io/kubelet/pkg/apis/pluginregistration/v1"
)

const socketDir = "/var/lib/kubelet/plugins_registry/"

func main() {
	failed := make(chan error)
	for _, name := range []string{"files.podstartup.test", "claims-only.podstartup.test", "unlisted.podstartup.test"} {
		go func() { failed <- serve(name) }()
	}
	log.Fatal(<-failed)
}

func serve(name string) error {
	socket := socketDir + name + ".sock"
	if err := errors.Join(os.MkdirAll(socketDir, 0o750), os.RemoveAll(socket)); err != nil {
		return err
	}
	listener, err := (&net.ListenConfig{}).Listen(context.Background(), "unix", socket)
	if err != nil {
		return err
	}
	server := grpc.NewServer()
	registration.RegisterRegistrationServer(server, &registrar{name: name})
	csi.RegisterNodeServer(server, &node{tries: map[string]int{}})
	return server.Serve(listener)
}

type registrar struct {
	registration.UnimplementedRegistrationServer
	name string
}

func (r *registrar) GetInfo(context.Context, *registration.InfoRequest) (*registration.PluginInfo, error) {
	return &registration.PluginInfo{Type: registration.CSIPlugin, Name: r.name, SupportedVersions: []string{"1.0.0"}}, nil
}

// NotifyRegistrationStatus need not act on a failure: the kubelet tries again.
func (*registrar) NotifyRegistrationStatus(context.Context, *registration.RegistrationStatus) (*registration.RegistrationStatusResponse, error) {
	return &registration.RegistrationStatusResponse{}, nil
}

type node struct {
	csi.UnimplementedNodeServer
	mu    sync.Mutex
	tries map[string]int
}

func (*node) NodeGetInfo(context.Context, *csi.NodeGetInfoRequest) (*csi.NodeGetInfoResponse, error) {
	name, err := os.Hostname()
	return &csi.NodeGetInfoResponse{NodeId: name}, err
}

func (*node) NodeGetCapabilities(context.Context, *csi.NodeGetCapabilitiesRequest) (*csi.NodeGetCapabilitiesResponse, error) {
	stages := &csi.NodeServiceCapability_RPC{Type: csi.NodeServiceCapability_RPC_STAGE_UNSTAGE_VOLUME}
	return &csi.NodeGetCapabilitiesResponse{Capabilities: []*csi.NodeServiceCapability{{Type: &csi.NodeServiceCapability_Rpc{Rpc: stages}}}}, nil
}

func (*node) NodeStageVolume(context.Context, *csi.NodeStageVolumeRequest) (*csi.NodeStageVolumeResponse, error) {
	return &csi.NodeStageVolumeResponse{}, nil
}

func (*node) NodeUnstageVolume(context.Context, *csi.NodeUnstageVolumeRequest) (*csi.NodeUnstageVolumeResponse, error) {
	return &csi.NodeUnstageVolumeResponse{}, nil
}

func (n *node) NodePublishVolume(_ context.Context, request *csi.NodePublishVolumeRequest) (*csi.NodePublishVolumeResponse, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	attributes, target := request.GetVolumeContext(), request.GetTargetPath()
	if times, _ := strconv.Atoi(attributes["times"]); n.tries[target] < times {
		n.tries[target]++
		return nil, errors.New(attributes["refusal"])
	}
	return &csi.NodePublishVolumeResponse{}, os.MkdirAll(target, fs.ModePerm)
}

func (*node) NodeUnpublishVolume(_ context.Context, request *csi.NodeUnpublishVolumeRequest) (*csi.NodeUnpublishVolumeResponse, error) {
	return &csi.NodeUnpublishVolumeResponse{}, os.RemoveAll(request.GetTargetPath())
}
