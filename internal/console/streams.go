package console

import (
	"bufio"
	"errors"
	"io"
)

// ReadError reports that the input could not be read.
type ReadError struct{ Cause error }

func (e *ReadError) Error() string { return "reading input: " + e.Cause.Error() }
func (e *ReadError) Unwrap() error { return e.Cause }

// WriteError reports that the output could not be written.
type WriteError struct{ Cause error }

func (e *WriteError) Error() string { return "writing output: " + e.Cause.Error() }
func (e *WriteError) Unwrap() error { return e.Cause }

// streams buffers the output, and flushes it whenever more input is needed. So
// a prompt is visible before the wait for its answer, yet a long script does
// not pay a system call for each line.
type streams struct {
	in  io.Reader
	out *bufio.Writer
	err error
}

// Read repeats its first error for ever. A terminal would not: it reports
// Ctrl-D once, and then waits for more.
func (s *streams) Read(p []byte) (int, error) {
	if s.err == nil {
		s.err = s.flush()
	}
	if s.err != nil {
		return 0, s.err
	}
	n, err := s.in.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = &ReadError{err}
	}
	s.err = err
	return n, err
}

// write prints lines. The buffer keeps an error for the next flush to report.
func (s *streams) write(lines []string) {
	for _, line := range lines {
		_, _ = s.out.WriteString(line)
		_ = s.out.WriteByte('\n')
	}
}

func (s *streams) flush() error {
	if err := s.out.Flush(); err != nil {
		return &WriteError{err}
	}
	return nil
}
