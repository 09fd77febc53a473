package apply

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	applyv1 "k8s.io/client-go/applyconfigurations/core/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/podstartup/podstartup/internal/controller/history"
)

const (
	// HistoryName is the name of the ConfigMap that has the history.
	HistoryName = "podstartup-history"
	historyKey  = "history.json.gz"
)

// HistoryStore is the ConfigMap that has the history.
type HistoryStore struct {
	Client    kubernetes.Interface
	Namespace string
}

func (s HistoryStore) String() string {
	return fmt.Sprintf("ConfigMap %s/%s", s.Namespace, HistoryName)
}

// Load returns nil if nothing has been stored yet.
func (s HistoryStore) Load(ctx context.Context) (*history.Record, error) {
	stored, err := s.Client.CoreV1().ConfigMaps(s.Namespace).Get(ctx, HistoryName, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	var record *history.Record
	if err == nil {
		record, err = history.Decode(stored.BinaryData[historyKey])
	}
	if err != nil {
		return nil, fmt.Errorf("read the history in %s: %w", s, err)
	}
	return record, nil
}

// Save returns the size of what it has stored. It uses server-side apply, the one way of creating an object that RBAC can limit to a name.
func (s HistoryStore) Save(ctx context.Context, record *history.Record) (size int, _ error) {
	data, err := record.Encode()
	if err == nil {
		stored := applyv1.ConfigMap(HistoryName, s.Namespace).WithBinaryData(map[string][]byte{historyKey: data})
		_, err = s.Client.CoreV1().ConfigMaps(s.Namespace).Apply(ctx, stored, metav1.ApplyOptions{FieldManager: Name, Force: true})
	}
	if err != nil {
		return 0, fmt.Errorf("save the history in %s: %w", s, err)
	}
	return len(data), nil
}
