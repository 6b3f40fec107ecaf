package tui

import "strings"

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
	rows := make([]string, len(c))
	for y := range rows {
		rows[y] = c.line(y, from, to)
	}
	return rows
}

// line returns part of a row, with the escape codes for its inks.
func (c canvas) line(y, from, to int) string {
	var line strings.Builder
	for x := from; x < to; {
		ink := c[y][x].ink
		var run []byte
		for ; x < to && c[y][x].ink == ink; x++ {
			run = append(run, c[y][x].char)
		}
		line.WriteString(ink.on(string(run)))
	}
	return line.String()
}
