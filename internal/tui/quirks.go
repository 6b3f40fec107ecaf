package tui

import (
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// This file stands between Bubble Tea and real terminals. Its wrappers embed the
// file, since Bubble Tea needs the descriptor to tell that it has a terminal.

// plainKeys keeps Bubble Tea from asking for keyboard extensions, which it has no
// option for. The game needs none, and with them Ctrl-C arrives as whatever
// letter the layout has on that key. It also keeps the shape of the player's cursor,
// which Bubble Tea would set to a blinking block, and not put back.
type plainKeys struct{ *os.File }

func withPlainKeys(out io.Writer) io.Writer {
	if file, ok := out.(*os.File); ok {
		return plainKeys{file}
	}
	return out
}

func (w plainKeys) Write(frame []byte) (int, error) {
	kept := string(frame)
	for _, request := range []string{ansi.SetModifyOtherKeys2, ansi.PushKittyKeyboard(1), ansi.PopKittyKeyboard(1), ansi.SetCursorStyle(1)} {
		kept = strings.ReplaceAll(kept, request, "")
	}
	_, err := w.WriteString(kept)
	return len(frame), err
}

// forRenderer passes a JetBrains terminal off as one that has no back tab for moving
// the cursor. It claims to be an xterm, but moves back by tab to the wrong place.
func forRenderer(environ []string) []string {
	if !slices.Contains(environ, "TERMINAL_EMULATOR=JetBrains-JediTerm") {
		return environ
	}
	return append(slices.Clip(environ), "TERM=linux") // Of two settings, Bubble Tea takes the last.
}

// keyboard drops pasted text and old mouse reports, and tells when the terminal has gone, at which
// Bubble Tea would run on.
type keyboard struct {
	*os.File
	now   func() time.Time
	gone  func()
	paste pasteFilter
	mouse mouseFilter
}

func newKeyboard(in io.Reader, now func() time.Time, gone func()) io.Reader {
	if file, ok := in.(*os.File); ok {
		return &keyboard{File: file, now: now, gone: gone}
	}
	return in
}

func (k *keyboard) Read(p []byte) (int, error) {
	n, err := k.File.Read(p[:len(p)/3]) // This leaves room for what the filters add.
	if err != nil {
		k.gone()
	}
	return copy(p, k.mouse.filter(k.paste.filter(p[:n], k.now()), k.now())), err
}

// lostSilence ends a paste or a mouse report whose end has been lost.
const lostSilence = 2 * time.Second

// progress is how many bytes of a mark have come.
type progress int

// take takes in one more byte of input, and reports whether the mark is whole. Then it starts anew.
func (p *progress) take(b byte, mark string) (isWhole bool) {
	if b != mark[*p] {
		*p = 0
	}
	if b == mark[*p] {
		*p++
	}
	if int(*p) < len(mark) {
		return false
	}
	*p = 0
	return true
}

// pasteFilter ends each paste as soon as it has begun, and drops its text itself.
// Bubble Tea would wait for ever for an end mark that came in two reads.
type pasteFilter struct {
	pasting bool
	mark    progress // of the one that is awaited
	last    time.Time
}

func (f *pasteFilter) filter(in []byte, now time.Time) (out []byte) {
	followsSilence := now.Sub(f.last) > lostSilence
	f.last = now
	for i, b := range in {
		continuesEnd := f.mark > 0 && b == ansi.BracketedPasteEnd[f.mark]
		hasLostItsEnd := i == 0 && followsSilence && !continuesEnd
		breaksOff := hasLostItsEnd || b == ansi.ETX // That is Ctrl-C.
		if f.pasting && breaksOff {
			f.pasting, f.mark = false, 0
		}
		if f.pasting {
			f.pasting = !f.mark.take(b, ansi.BracketedPasteEnd)
			continue
		}
		out = append(out, b)
		if f.mark.take(b, ansi.BracketedPasteStart) {
			out, f.pasting = append(out, ansi.BracketedPasteEnd...), true
		}
	}
	return out
}

// An X10 mouse report is this mark and three bytes, which may be any letters.
const x10Mark, x10Click = "\x1b[M", " !!"

// mouseFilter completes each X10 report as soon as its mark has come, and drops the
// report's own bytes. Bubble Tea would take those that come in a later read for keys.
type mouseFilter struct {
	mark progress
	owed int // bytes of the report
	last time.Time
}

func (f *mouseFilter) filter(in []byte, now time.Time) (out []byte) {
	if now.Sub(f.last) > lostSilence {
		f.owed = 0
	}
	f.last = now
	for _, b := range in {
		if f.owed > 0 && b != ansi.ETX {
			f.owed--
			continue
		}
		out, f.owed = append(out, b), 0
		if f.mark.take(b, x10Mark) {
			out, f.owed = append(out, x10Click...), len(x10Click)
		}
	}
	return out
}
