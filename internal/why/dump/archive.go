package dump

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
)

type archiveFormat int

const (
	notArchive archiveFormat = iota
	zipArchive
	tarArchive
	gzippedTar
)

// formatOf goes by the first bytes, since standard input has no name.
func formatOf(in *bufio.Reader) archiveFormat {
	isTar := func(start []byte) bool { return bytes.HasPrefix(start[min(257, len(start)):], []byte("ustar")) }
	start, _ := in.Peek(bufferSize)
	if unpacked, err := gzip.NewReader(bytes.NewReader(start)); err == nil {
		if block, _ := io.ReadAll(io.LimitReader(unpacked, 512)); isTar(block) {
			return gzippedTar
		}
	}
	switch {
	case bytes.HasPrefix(start, []byte("PK\x03\x04")):
		return zipArchive
	case isTar(start):
		return tarArchive
	}
	return notArchive
}

// archive reads the saved files in one.
func (b *Bundle) archive(ctx context.Context, format archiveFormat, m member) error {
	if format == notArchive {
		return errors.New("it is no tar or zip archive")
	}
	// A zip is read from its end, and the limits turn on an archive's size.
	if m.at == nil {
		packed, err := io.ReadAll(&limitedReader{m.in, &budget{left: maxPacked, err: errPacked}})
		if err != nil {
			return err
		}
		m.at, m.size = bytes.NewReader(packed), int64(len(packed))
	}
	if m.depth == 0 {
		m.budget = unpackedBudget(m.size)
		m.budget.passable = maxPassedOver
	}
	inside := member{budget: m.budget, depth: m.depth + 1}
	if format == zipArchive {
		return b.zip(ctx, m, inside)
	}
	var in io.Reader = io.NewSectionReader(m.at, 0, m.size)
	if format == gzippedTar {
		unpacked, err := gzip.NewReader(bufio.NewReaderSize(in, bufferSize))
		if err != nil {
			return brokenArchive(err)
		}
		in = unpacked
	}
	return b.tar(ctx, in, inside)
}

func brokenArchive(err error) error {
	return fmt.Errorf("the archive is broken or was cut short: %w", err)
}

func (b *Bundle) tar(ctx context.Context, in io.Reader, m member) error {
	for files := tar.NewReader(in); ctx.Err() == nil; {
		header, err := files.Next()
		if errors.Is(err, io.EOF) {
			// Only gzip's checksum, at the very end, shows that the bytes were right.
			if _, err := io.Copy(io.Discard, io.LimitReader(in, bufferSize)); err != nil {
				return brokenArchive(err)
			}
			return nil
		}
		if err != nil {
			return brokenArchive(err)
		}
		// There is no way past a file but to unpack it. Each also counts for its header.
		if m.budget.passable -= min(header.Size, maxPassedOver) + 4<<10; m.budget.passable < 0 {
			return errPassedOver
		}
		if m.name, m.size, m.in = header.Name, header.Size, files; header.Typeflag == tar.TypeReg && m.isCandidate() {
			if err := b.member(ctx, m); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

func (b *Bundle) zip(ctx context.Context, archive, m member) error {
	// The library holds the whole index in memory.
	index := &limitedReaderAt{archive.at, maxZipIndex}
	files, err := zip.NewReader(index, archive.size)
	if errors.Is(err, errZipIndex) {
		return err
	} else if err != nil {
		return brokenArchive(err)
	}
	index.left = math.MaxInt64
	for _, file := range files.File {
		// Older Windows tools write backslashes.
		m.name, m.size = strings.ReplaceAll(file.Name, `\`, "/"), int64(min(file.UncompressedSize64, math.MaxInt64))
		if !file.Mode().IsRegular() || !m.isCandidate() {
			continue
		}
		content, err := file.Open()
		if err != nil {
			err = b.leaveOut(m, err, m.kind() != header{})
		} else {
			m.in = content
			err = errors.Join(b.member(ctx, m), ctx.Err())
			_ = content.Close() // It was only read.
		}
		if err != nil {
			return err
		}
	}
	return nil
}

type limitedReaderAt struct {
	in   io.ReaderAt
	left int64
}

func (r *limitedReaderAt) ReadAt(p []byte, offset int64) (int, error) {
	if r.left -= int64(len(p)); r.left < 0 {
		return 0, errZipIndex
	}
	return r.in.ReadAt(p, offset)
}
