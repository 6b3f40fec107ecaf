package tui

import (
	"strconv"
	"strings"

	"bridgegame/internal/game"
)

// The rows of the scene. Those from upperLane to lowerLane are enough to play.
const (
	upperRail = 3 + iota // the cable hangs above it
	upperLane
	middle
	lowerLane
	lowerRail
	surface
	riverBed
	sceneHeight
)

const (
	bankWidth  = 7
	wideCell   = 5
	narrowCell = 3 // with which 20 cells and both banks fit 80 columns
)

// scene is the picture of a game. It is given the board and never the bridge,
// so it cannot show a cell that the player should not see. On the second of
// four cells:
//
//	      +-                  -+
//	      | '-.            .-' |  |>
//	      |  | '--......--' |  |  |
//	______|====================|__|___
//	::: U |[ O ][   ][ ? ][   ]|::::::
//	::::::|  1    2    3    4  |::::::
//	::: D |[   ][ @ ][ ? ][   ]|::::::
//	::::::|====================|::::::
//	:::::/~  ~~    ~  ~~    ~  ~\:::::
//	::::/~~    ~  ~~    ~  ~~    \::::
type scene struct {
	canvas    canvas
	cells     int
	cellWidth int
}

// picture is what a scene shows.
type picture struct {
	cells  int
	steps  []game.Step
	asking bool        // the next cell is to be picked
	path   []game.Step // the whole of it, in a memory run
}

// drawScene returns the rows of the scene, cut to width around the player. A
// path is never cut.
func drawScene(pic picture, width int) []string {
	s := scene{cells: pic.cells, cellWidth: wideCell}
	if s.width() > width {
		s.cellWidth = narrowCell
	}
	if s.width() > width && pic.path != nil {
		return drawBarePath(pic, width)
	}
	s.canvas = newCanvas(s.width(), sceneHeight)
	s.drawRiver()
	s.drawBanks()
	s.drawCable()
	s.drawDeck()
	for cell, step := range pic.path {
		s.plank(cell, step.Side, star, "[*]")
	}
	s.drawWalk(pic)

	focus := bankWidth + len(pic.steps)*s.cellWidth
	return s.window(focus, min(width, s.width()))
}

// drawBarePath draws the two lanes alone, at as little as one column a cell:
//
//	*..*
//	.**.
func drawBarePath(pic picture, width int) []string {
	cellWidth := min(width/pic.cells, narrowCell)
	c := newCanvas(pic.cells*cellWidth, sceneHeight)
	for cell, step := range pic.path {
		c.put(cell*cellWidth, laneOf(step.Side), star, "*")
		c.put(cell*cellWidth, laneOf(step.Side.Other()), faint, ".")
	}
	if last := len(pic.steps) - 1; last >= 0 {
		c.put(last*cellWidth, laneOf(pic.steps[last].Side), bad, "X")
	}
	return c.lines(0, pic.cells*cellWidth)
}

func laneOf(side game.Side) int {
	if side == game.Up {
		return upperLane
	}
	return lowerLane
}

func (s scene) span() int           { return s.cells * s.cellWidth }
func (s scene) width() int          { return bankWidth + s.span() + bankWidth }
func (s scene) centre(cell int) int { return bankWidth + cell*s.cellWidth + s.cellWidth/2 }

func (s scene) drawRiver() {
	const ripples = "~  ~~    "
	river := strings.Repeat(ripples, s.width()/len(ripples)+2)
	s.canvas.put(0, surface, water, river[3:][:s.width()])
	s.canvas.put(0, riverBed, water, river[7:][:s.width()])
}

func (s scene) drawBanks() {
	far := bankWidth + s.span()
	s.canvas.put(0, upperRail, grass, "______")
	s.canvas.put(far+1, upperRail, grass, "______")
	for y := upperLane; y <= lowerRail; y++ {
		s.canvas.put(0, y, grass, "::::::")
		s.canvas.put(far+1, y, grass, "::::::")
	}
	s.canvas.put(0, surface, grass, `:::::/`)
	s.canvas.put(0, riverBed, grass, `::::/`)
	s.canvas.put(far+1, surface, grass, `\:::::`)
	s.canvas.put(far+2, riverBed, grass, `\::::`)

	s.canvas.put(bankWidth-4, upperLane, strong, " U ")
	s.canvas.put(bankWidth-4, lowerLane, strong, " D ")
	s.canvas.put(far+3, upperRail-2, plain, "|")
	s.canvas.put(far+4, upperRail-2, bad, ">")
	s.canvas.put(far+3, upperRail-1, plain, "|")
	s.canvas.put(far+3, upperRail, plain, "|")
}

// drawCable hangs a parabola between two towers. Three characters that sit
// high, midway and low give each row three heights.
func (s scene) drawCable() {
	const heights = "'-."
	for _, x := range []int{bankWidth - 1, bankWidth + s.span()} {
		s.canvas.put(x, 0, wood, "+")
		for y := 1; y <= lowerRail; y++ {
			s.canvas.put(x, y, wood, "|")
		}
	}
	for i := range s.span() {
		along := (float64(i) + 0.5) / float64(s.span())
		sag := 1 + int(4*along*(1-along)*float64(upperRail*len(heights)-1)*0.99)
		x, y := bankWidth+i, sag/len(heights)
		s.canvas.put(x, y, plain, heights[sag%len(heights):][:1])
		for y++; y < upperRail && i%s.cellWidth == s.cellWidth/2; y++ {
			s.canvas.put(x, y, faint, "|")
		}
	}
}

func (s scene) drawDeck() {
	s.canvas.put(bankWidth, upperRail, wood, strings.Repeat("=", s.span()))
	s.canvas.put(bankWidth, lowerRail, wood, strings.Repeat("=", s.span()))
	for cell := range s.cells {
		s.plank(cell, game.Up, wood, "[ ]")
		s.plank(cell, game.Down, wood, "[ ]")
		number := strconv.Itoa(cell + 1)
		s.canvas.put(s.centre(cell)+1-len(number), middle, faint, number)
	}
}

func (s scene) drawWalk(pic picture) {
	for cell, step := range pic.steps {
		s.plank(cell, step.Side, good, "[O]")
	}
	last := len(pic.steps) - 1
	if pic.asking {
		s.plank(last+1, game.Up, strong, "[?]")
		s.plank(last+1, game.Down, strong, "[?]")
	}
	switch {
	case last < 0:
		s.canvas.put(bankWidth-4, middle, player, " @ ")
	case !pic.steps[last].Held:
		s.plank(last, pic.steps[last].Side, bad, `\X/`)
		s.canvas.put(s.centre(last)-1, surface, player, `\@/`)
	case last == s.cells-1:
		for y, part := range []string{`  @/ `, ` /|  `, ` / \ `} { // On its feet, and waving.
			s.canvas.put(bankWidth+s.span()+1, upperLane+y, good, part)
		}
	default:
		s.plank(last, pic.steps[last].Side, player, "[@]")
	}
}

// plank draws one side of a cell, from its two edges and the mark between them.
func (s scene) plank(cell int, side game.Side, ink ink, look string) {
	pad := strings.Repeat(" ", (s.cellWidth-len(look))/2)
	s.canvas.put(bankWidth+cell*s.cellWidth, laneOf(side), ink, look[:1]+pad+look[1:2]+pad+look[2:])
}

// window returns the columns around focus, and marks each side that has more.
func (s scene) window(focus, width int) []string {
	from := min(max(focus-width/2, 0), s.width()-width)
	to := from + width
	if from > 0 {
		s.canvas.put(from, middle, strong, "<< ")
	}
	if to < s.width() {
		s.canvas.put(to-3, middle, strong, " >>")
	}
	return s.canvas.lines(from, to)
}
