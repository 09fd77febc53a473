package cause

import (
	"path"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// Linux's limits.
const maxName, maxPath = 255, 4096

// isFilled reports whether the kubelet writes the volume's files itself.
func isFilled(v *v1.Volume) bool {
	return v.Secret != nil || v.ConfigMap != nil || v.Projected != nil || v.DownwardAPI != nil
}

// layout is where a volume's sources put their files.
type layout struct {
	// paths are written whenever the mount gets that far, and optional ones only if their key exists.
	paths    []string
	optional []Subject
	// whole objects have a file for each key.
	whole []Object
}

func layoutOf(v *v1.Volume) (l layout) {
	if s := v.Secret; s != nil {
		l.addItems(Object{secretKind, s.SecretName}, s.Items, s.Optional)
	}
	if s := v.ConfigMap; s != nil {
		l.addItems(Object{configMapKind, s.Name}, s.Items, s.Optional)
	}
	if s := v.DownwardAPI; s != nil {
		l.addFields(s.Items)
	}
	for _, source := range projectedSources(v) {
		switch {
		case source.Secret != nil:
			l.addItems(Object{secretKind, source.Secret.Name}, source.Secret.Items, source.Secret.Optional)
		case source.ConfigMap != nil:
			l.addItems(Object{configMapKind, source.ConfigMap.Name}, source.ConfigMap.Items, source.ConfigMap.Optional)
		case source.DownwardAPI != nil:
			l.addFields(source.DownwardAPI.Items)
		case source.ServiceAccountToken != nil:
			l.add(source.ServiceAccountToken.Path)
		case source.ClusterTrustBundle != nil:
			l.add(source.ClusterTrustBundle.Path)
		case source.PodCertificate != nil:
			l.add(source.PodCertificate.CredentialBundlePath, source.PodCertificate.KeyPath, source.PodCertificate.CertificateChainPath)
		}
	}
	return l
}

func (l *layout) add(paths ...string) {
	for _, p := range paths {
		if p != "" {
			l.paths = append(l.paths, path.Clean(p))
		}
	}
}

func (l *layout) addFields(files []v1.DownwardAPIVolumeFile) {
	for i := range files {
		l.add(files[i].Path)
	}
}

func (l *layout) addItems(object Object, items []v1.KeyToPath, optional *bool) {
	if len(items) == 0 {
		l.whole = append(l.whole, object)
	}
	for _, item := range items {
		if ptr.Deref(optional, false) {
			l.optional = append(l.optional, Subject{Object: object, Key: item.Key, Path: path.Clean(item.Path)})
		} else {
			l.add(item.Path)
		}
	}
}

// clash returns the path that would be both a file and a directory, were there a file at p.
func (l *layout) clash(p string) (string, bool) {
	if p == "." {
		return p, true
	}
	for _, other := range l.paths {
		if isBelow(other, p) {
			return p, true
		} else if isBelow(p, other) {
			return other, true
		}
	}
	return "", false
}

func isBelow(p, dir string) bool {
	return len(p) > len(dir) && p[len(dir)] == '/' && strings.HasPrefix(p, dir)
}

// fault returns what keeps the files from being written, whatever the sources hold.
func (l *layout) fault() (Fault, bool) {
	for _, p := range l.paths {
		if len(p) > maxPath || slices.ContainsFunc(strings.Split(p, "/"), func(name string) bool { return len(name) > maxName }) {
			return pathTooLong.fault(Subject{Path: p}), true
		}
		if at, clashes := l.clash(p); clashes {
			return filesClash.fault(Subject{Path: at}), true
		}
	}
	return Fault{}, false
}

// keysInTheWay returns the keys that would keep the files from being written, if their objects have them.
func (l *layout) keysInTheWay() (keys []Subject) {
	for _, item := range l.optional {
		if at, clashes := l.clash(item.Path); clashes {
			item.Path = at
			keys = append(keys, item)
		}
	}
	for _, object := range l.whole {
		for _, p := range l.paths {
			if dir, _, nested := strings.Cut(p, "/"); nested {
				keys = append(keys, Subject{Object: object, Key: dir, Path: dir})
			}
		}
	}
	return keys
}
