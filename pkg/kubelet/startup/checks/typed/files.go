package typed

import (
	"context"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
)

// Linux's limits.
const maxName, maxPath = 255, 4096

// These are of the files that the kubelet writes into a volume itself.
var (
	KeyInTheWay = add(&startup.Cause{
		Reason: "VolumeSourceUnusable", Steps: checks.AtMount, Period: 2 * time.Second,
		Sentence: "would have both a file and a directory at $path, since $object has the key $key",
		Suspects: func(pod *startup.Pod, site startup.Site) []startup.Subject {
			return layoutOf(site.Volume(pod)).keysInTheWay()
		},
		Look: func(_ context.Context, v *startup.View, s startup.Suspect) (startup.Finding, error) {
			content, err := v.Read(s.Object)
			return startup.Finding{Holds: content.Exists() && content.Has(s.Key, s.Site), InFrozenCopy: content.IsImmutable()}, err
		},
		MayBeProvided: startup.Progress.MayMakeSecret,
	})
	PathTooLong = add(&startup.Cause{
		Reason: "InvalidVolume", Terminal: true, Steps: checks.AtMount,
		Sentence: "has the path $path, which is too long for a file",
		Suspects: firstPath(func(_ layout, p string) (string, bool) {
			return p, len(p) > maxPath || slices.ContainsFunc(strings.Split(p, "/"), func(name string) bool { return len(name) > maxName })
		}),
	})
	FilesClash = add(&startup.Cause{
		Reason: "InvalidVolume", Terminal: true, Steps: checks.AtMount,
		Sentence: "would have both a file and a directory at $path",
		Suspects: firstPath(layout.clash),
	})
	MountPathEscapes = add(&startup.Cause{
		Reason: "InvalidVolume", Terminal: true, Steps: checks.AtMount,
		Sentence: "has the mountPath $path, which lies above the container's root",
		Applies:  func(pod *startup.Pod, site startup.Site) bool { return checks.IsFilled(site.Volume(pod)) },
		Suspects: func(pod *startup.Pod, site startup.Site) []startup.Subject {
			for _, m := range site.Mounts(pod) {
				if strings.HasPrefix(path.Clean(m.MountPath), "../") {
					return []startup.Subject{{Path: m.MountPath}}
				}
			}
			return nil
		},
	})
	// A volume that the kubelet keeps in memory is as large as the pod's limit.
	FilesExceedMemory = add(&startup.Cause{
		Reason: "InvalidPodSpec", Terminal: true, Steps: checks.AtMount,
		Sentence: "is kept in memory, and does not fit in the pod's memory limit of $value",
		Applies: func(pod *startup.Pod, site startup.Site) bool {
			_, small := checks.MemoryLimit(pod, site, checks.SmallMemory)
			return small && checks.IsFilled(site.Volume(pod)) && site.Volume(pod).ConfigMap == nil
		},
		Recognize: func(f startup.Failure) (startup.Subject, bool) {
			failed, ok := errors.AsType[*fs.PathError](f.Err)
			limit, _ := checks.MemoryLimit(f.Pod, f.Site, checks.SmallMemory)
			return limit, ok && failed.Op == "write" && errors.Is(failed, syscall.ENOSPC)
		},
		Look: checks.UntilResized,
	})
	CertificateRefused = addMarked(&startup.Cause{
		Reason: "CertificateRefused", Terminal: true, Steps: checks.AtMount, Blanks: checks.Blanks,
		Sentence:  "needs a pod certificate, which $signer has denied or failed to issue",
		Recognize: CertificateSigner, Look: checks.ByAttempt,
	})
)

// CertificateSigner returns that of the volume's pod certificates.
func CertificateSigner(f startup.Failure) (startup.Subject, bool) {
	var signers []startup.Subject
	for _, source := range checks.Projections(f.Site.Volume(f.Pod)) {
		if source.PodCertificate != nil {
			signers = append(signers, startup.Subject{Name: source.PodCertificate.SignerName})
		}
	}
	return checks.Only(signers)
}

func firstPath(wrong func(layout, string) (string, bool)) func(*startup.Pod, startup.Site) []startup.Subject {
	return func(pod *startup.Pod, site startup.Site) []startup.Subject {
		files := layoutOf(site.Volume(pod))
		for _, p := range files.paths {
			if at, ok := wrong(files, p); ok {
				return []startup.Subject{{Path: at}}
			}
		}
		return nil
	}
}

// layout is where a volume's sources put their files.
type layout struct {
	// paths are written whenever the mount gets that far, and optional ones only if their key exists.
	paths    []string
	optional []startup.Subject
	// whole objects have a file for each key.
	whole []startup.Object
	// files has the paths, and directories all that lie above one of them.
	files, directories sets.Set[string]
}

func layoutOf(v *v1.VolumeSource) layout {
	l := layout{files: sets.New[string](), directories: sets.New[string]()}
	if s := v.Secret; s != nil {
		l.addItems(startup.Secret, s.SecretName, s.Items, s.Optional)
	}
	if s := v.ConfigMap; s != nil {
		l.addItems(startup.ConfigMap, s.Name, s.Items, s.Optional)
	}
	for _, file := range fieldFiles(v) {
		l.add(file.Path)
	}
	for _, source := range checks.Projections(v) {
		switch {
		case source.Secret != nil:
			l.addItems(startup.Secret, source.Secret.Name, source.Secret.Items, source.Secret.Optional)
		case source.ConfigMap != nil:
			l.addItems(startup.ConfigMap, source.ConfigMap.Name, source.ConfigMap.Items, source.ConfigMap.Optional)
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

// fieldFiles returns the volume's files of the downward API.
func fieldFiles(v *v1.VolumeSource) []v1.DownwardAPIVolumeFile {
	files := slices.Clone(ptr.Deref(v.DownwardAPI, v1.DownwardAPIVolumeSource{}).Items)
	for _, source := range checks.Projections(v) {
		files = append(files, ptr.Deref(source.DownwardAPI, v1.DownwardAPIProjection{}).Items...)
	}
	return files
}

func (l *layout) add(paths ...string) {
	for _, p := range paths {
		if p != "" {
			p = path.Clean(p)
			l.paths = append(l.paths, p)
			l.files.Insert(p)
			l.directories.Insert(directoriesAbove(p)...)
		}
	}
}

func directoriesAbove(p string) (directories []string) {
	for i := range len(p) {
		if p[i] == '/' {
			directories = append(directories, p[:i])
		}
	}
	return directories
}

func (l *layout) addItems(kind startup.ObjectKind, name string, items []v1.KeyToPath, optional *bool) {
	object := startup.Object{Kind: kind, Name: name}
	if len(items) == 0 {
		l.whole = append(l.whole, object)
	}
	for _, item := range items {
		if ptr.Deref(optional, false) {
			l.optional = append(l.optional, startup.Subject{Object: object, Key: item.Key, Path: path.Clean(item.Path)})
		} else {
			l.add(item.Path)
		}
	}
}

// clash returns the path that would be both a file and a directory, were there a file at p.
func (l layout) clash(p string) (string, bool) {
	for _, directory := range directoriesAbove(p) {
		if l.files.Has(directory) {
			return directory, true
		}
	}
	return p, p == "." || l.directories.Has(p)
}

// keysInTheWay returns the keys that would keep the files from being written, if their objects have them.
func (l layout) keysInTheWay() (keys []startup.Subject) {
	for _, item := range l.optional {
		if at, clashes := l.clash(item.Path); clashes {
			item.Path = at
			keys = append(keys, item)
		}
	}
	var directories []string
	for _, p := range l.paths {
		if directory, _, nested := strings.Cut(p, "/"); nested {
			directories = append(directories, directory)
		}
	}
	directories = unique(directories)
	for _, object := range l.whole {
		for _, directory := range directories {
			keys = append(keys, startup.Subject{Object: object, Key: directory, Path: directory})
		}
	}
	return unique(keys)
}

func unique[T comparable](items []T) (kept []T) {
	seen := sets.New[T]()
	for _, item := range items {
		if !seen.Has(item) {
			seen.Insert(item)
			kept = append(kept, item)
		}
	}
	return kept
}
