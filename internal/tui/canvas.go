package tui

import (
	"strings"

	"bridgegame/internal/pick"
)

// canvas is a grid to draw on. It takes ASCII alone: box-drawing characters and
// most blocks have ambiguous width, and a Korean terminal draws them double.
type canvas [][]dot

type dot struct {
	char byte
	ink  ink
}

func newCanvas(width, height int) canvas {
	c := make(canvas, height)
	for y := range c {
		c[y] = make([]dot, width)
		c.put(0, y, plain, strings.Repeat(" ", width))
	}
	return c
}

func (c canvas) put(x, y int, ink ink, s string) {
	for i := range len(s) {
		c[y][x+i] = dot{s[i], ink}
	}
}

// lines returns some columns of every row.
func (c canvas) lines(from, to int) []string {
	return pick.Each(c, func(row []dot) string { return inked(row[from:to]) })
}

// inked returns some dots as text, with the escape codes for their inks.
func inked(dots []dot) string {
	var line strings.Builder
	for x := 0; x < len(dots); {
		ink := dots[x].ink
		var run []byte
		for ; x < len(dots) && dots[x].ink == ink; x++ {
			run = append(run, dots[x].char)
		}
		line.WriteString(ink.on(string(run)))
	}
	return line.String()
}
