package release

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"strings"
	"time"
)

// member is a file in an archive.
type member struct {
	name string
	mode fs.FileMode
	data []byte
}

// epoch dates every member, so that the same sources give the same checksums. Zip has no earlier date.
var epoch = time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)

// pack returns a zip or a gzipped tar file, as its name says.
func pack(name string, members ...member) ([]byte, error) {
	var out bytes.Buffer
	write := writeTarGz
	if strings.HasSuffix(name, ".zip") {
		write = writeZip
	}
	err := write(&out, members)
	return out.Bytes(), err
}

func writeTarGz(out io.Writer, members []member) error {
	compressed := gzip.NewWriter(out)
	w := tar.NewWriter(compressed)
	for _, m := range members {
		if err := w.WriteHeader(&tar.Header{Name: m.name, Mode: int64(m.mode), Size: int64(len(m.data)), ModTime: epoch}); err != nil {
			return err
		}
		if _, err := w.Write(m.data); err != nil {
			return err
		}
	}
	return errors.Join(w.Close(), compressed.Close())
}

func writeZip(out io.Writer, members []member) error {
	w := zip.NewWriter(out)
	for _, m := range members {
		header := &zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: epoch}
		header.SetMode(m.mode)
		file, err := w.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(m.data); err != nil {
			return err
		}
	}
	return w.Close()
}
