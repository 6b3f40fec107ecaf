package record

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
)

// maxRecord bounds the memory that a wrong file in the folder can take.
const maxRecord = 16 << 20

// ErrNotAFile reports a named pipe, a link that leads nowhere, or the like.
var ErrNotAFile = errors.New("not a regular file")

// checkPath refuses a path that holds anything but the wanted type of file.
// Opening a named pipe would wait for ever, and a dangling link would pass for
// a file that was never written.
func checkPath(path string, wanted fs.FileMode) error {
	info, err := os.Lstat(path)
	if err != nil {
		return nil //nolint:nilerr // Opening the path will tell.
	}
	if info.Mode().Type() == fs.ModeSymlink {
		info, err = os.Stat(path)
	}
	if err != nil || info.IsDir() != wanted.IsDir() || info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket|fs.ModeDevice) != 0 {
		return &fs.PathError{Op: "open", Path: path, Err: ErrNotAFile}
	}
	return nil
}

const regular fs.FileMode = 0

func openFile(path string, flag int) (*os.File, error) {
	if err := checkPath(path, regular); err != nil {
		return nil, err
	}
	return os.OpenFile(path, flag, fileMode)
}

// encoding is how an editor has saved a file. Records are ASCII, so their UTF-16
// is the same bytes with a zero beside each.
//
// This is not left to unicode.BOMOverride of golang.org/x/text, which would lose
// games in two kinds of file that open: UTF-16 with no byte-order mark, and UTF-16
// to which UTF-8 was appended. Nor does it tell which encoding to append in.
type encoding int

const (
	utf8 encoding = iota
	utf16LE
	utf16BE
)

// encodingOf also returns the size of a UTF-16 byte-order mark.
func encodingOf(file io.ReaderAt) (_ encoding, mark int64) {
	var start [2]byte
	n, _ := file.ReadAt(start[:], 0)
	switch string(start[:n]) {
	case "\xFF\xFE":
		return utf16LE, 2
	case "\xFE\xFF":
		return utf16BE, 2
	case "{\x00":
		return utf16LE, 0
	case "\x00{":
		return utf16BE, 0
	default:
		return utf8, 0
	}
}

func (e encoding) encode(text []byte) (encoded []byte) {
	for _, b := range text {
		switch e {
		case utf8:
			return text
		case utf16LE:
			encoded = append(encoded, b, 0)
		case utf16BE:
			encoded = append(encoded, 0, b)
		}
	}
	return encoded
}

// contents returns the start of a file, up to size bytes, as UTF-8.
func contents(file io.ReaderAt, size int64) io.Reader {
	e, mark := encodingOf(file)
	if e == utf8 {
		return io.NewSectionReader(file, 0, size)
	}
	return narrowed{io.NewSectionReader(file, mark, size-mark)}
}

type narrowed struct{ wide io.Reader }

func (r narrowed) Read(p []byte) (n int, err error) {
	for n == 0 && err == nil {
		n, err = r.wide.Read(p)
		n = len(slices.DeleteFunc(p[:n], func(b byte) bool { return b == 0 }))
	}
	return n, err
}

// eachLine streams the lines that are not empty, with their numbers. They end in
// LF, CRLF or CR. One longer than maxRecord comes as nil, and any is valid only
// until do returns.
func eachLine(r io.Reader, do func(number int, line []byte)) error {
	tooLong, afterCR := false, false
	lines := bufio.NewScanner(r)
	lines.Buffer(make([]byte, (maxRecord+256)/256), maxRecord+256) // It doubles to just that.
	lines.Split(func(data []byte, atEOF bool) (advance int, line []byte, _ error) {
		from := 0
		if afterCR && bytes.HasPrefix(data, []byte("\n")) {
			from = 1
		}
		switch end := bytes.IndexAny(data[from:], "\r\n"); {
		case end >= 0:
			afterCR = data[from+end] == '\r'
			return from + end + 1, data[from : from+end], nil
		case atEOF && (len(data) > 0 || tooLong):
			return len(data), data[from:], bufio.ErrFinalToken
		case len(data)-from > maxRecord:
			tooLong, afterCR = true, false
			return len(data), nil, nil
		default:
			return 0, nil, nil
		}
	})
	for number := 1; lines.Scan(); number++ {
		if line := trim(lines.Bytes()); tooLong || len(lines.Bytes()) > maxRecord {
			tooLong = false
			do(number, nil)
		} else if len(line) > 0 {
			do(number, line)
		}
	}
	return lines.Err()
}

// trim drops what an editor may put around a record: a byte-order mark, spaces,
// empty lines.
func trim(data []byte) []byte {
	return bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff")))
}
