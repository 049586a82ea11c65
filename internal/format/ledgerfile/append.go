package ledgerfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/textfile"
)

// An Appender adds lines to a ledger that no other process is writing. It is safe for concurrent use.
type Appender struct {
	// Unlocked is set on a file system that has no locks.
	Unlocked bool
	file     *os.File

	mu     sync.Mutex
	writer *Writer
	synced time.Time
}

// flock is replaced by a test, since no file system that lacks it can be mounted there.
var flock = unix.Flock

// Lock opens or creates a ledger, and changes nothing in it. The lock ends with the process, however that ends.
func Lock(path string) (*Appender, error) {
	if info, err := os.Stat(path); path == textfile.Stdin || err == nil && !info.Mode().IsRegular() {
		return nil, fault.Invalid("%s is not a plain file, so a ledger cannot be kept in it", path)
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return nil, fault.Invalid("cannot %w", err)
	}
	switch err := flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB); {
	case err == nil:
		return &Appender{file: file}, nil
	case errors.Is(err, errors.ErrUnsupported), errors.Is(err, unix.ENOLCK):
		return &Appender{file: file, Unlocked: true}, nil
	case errors.Is(err, unix.EWOULDBLOCK):
		file.Close()
		return nil, fault.Invalid("another process is writing %s: give each its own file", path)
	default:
		file.Close()
		return nil, fmt.Errorf("cannot lock %s: %w", path, err)
	}
}

// Text returns what the file holds, for Read.
func (a *Appender) Text() io.Reader { return textfile.Decode(a.file) }

// Begin readies the file for more lines in its own layout, given what Read made of it. It removes a torn last line.
// A new file is CSV, unless its name ends in .jsonl.
func (a *Appender) Begin(read Summary) error {
	size, err := a.file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	start, tail := make([]byte, min(size, 2)), make([]byte, min(size, 2*longestLine))
	_, badStart := a.file.ReadAt(start, 0)
	_, badTail := a.file.ReadAt(tail, size-int64(len(tail)))
	unfinished := int64(len(tail) - 1 - bytes.LastIndexAny(tail, "\r\n"))
	a.writer = NewWriter(a.file, read.Layout)
	switch err = cmp.Or(badStart, badTail); {
	case err != nil:
		return err
	case string(start) == "\xff\xfe" || string(start) == "\xfe\xff":
		return fault.Invalid("%s is in UTF-16, so no line can be added to it: save it as UTF-8", a.file.Name())
	case read.Blank:
		return a.startAnew()
	case read.Torn != 0:
		return a.file.Truncate(size - unfinished)
	case unfinished > 0:
		_, err = a.file.WriteString("\n")
	}
	return err
}

func (a *Appender) startAnew() error {
	a.writer = NewWriter(a.file, CSV)
	if filepath.Ext(a.file.Name()) == ".jsonl" {
		a.writer = NewWriter(a.file, JSONL)
	}
	if err := a.file.Truncate(0); err != nil {
		return err
	}
	return cmp.Or(a.writer.WriteHeader(), a.writer.Flush())
}

// Append writes a line in one piece, so that it outlives the process. It waits for the disk at most once
// a second. After an error it writes nothing more, so only the last line can be torn.
func (a *Appender) Append(l Line) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := cmp.Or(a.writer.Write(l), a.writer.Flush()); err != nil || time.Since(a.synced) < time.Second {
		return err
	}
	a.synced = time.Now()
	return a.file.Sync()
}

// Close waits for the disk, and gives up the lock.
func (a *Appender) Close() error { return cmp.Or(a.file.Sync(), a.file.Close()) }
