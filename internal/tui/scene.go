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
	canvas
	cells     int
	cellWidth int
}

// drawScene returns the rows of the scene, cut to width around the player.
func drawScene(cells int, steps []game.Step, state game.State, width int) []string {
	s := scene{cells: cells, cellWidth: wideCell}
	if s.width() > width {
		s.cellWidth = narrowCell
	}
	s.canvas = newCanvas(s.width(), sceneHeight)
	s.drawRiver()
	s.drawBanks()
	s.drawCable()
	s.drawDeck()
	s.drawWalk(steps, state)

	focus := bankWidth + len(steps)*s.cellWidth
	return s.window(focus, min(width, s.width()))
}

func (s scene) span() int           { return s.cells * s.cellWidth }
func (s scene) width() int          { return bankWidth + s.span() + bankWidth }
func (s scene) centre(cell int) int { return bankWidth + cell*s.cellWidth + s.cellWidth/2 }

func (s scene) drawRiver() {
	const ripples = "~  ~~    "
	river := strings.Repeat(ripples, s.width()/len(ripples)+2)
	s.put(0, surface, water, river[3:][:s.width()])
	s.put(0, riverBed, water, river[7:][:s.width()])
}

func (s scene) drawBanks() {
	far := bankWidth + s.span()
	s.put(0, upperRail, grass, "______")
	s.put(far+1, upperRail, grass, "______")
	for y := upperLane; y <= lowerRail; y++ {
		s.put(0, y, grass, "::::::")
		s.put(far+1, y, grass, "::::::")
	}
	s.put(0, surface, grass, `:::::/`)
	s.put(0, riverBed, grass, `::::/`)
	s.put(far+1, surface, grass, `\:::::`)
	s.put(far+2, riverBed, grass, `\::::`)

	s.put(bankWidth-4, upperLane, strong, " U ")
	s.put(bankWidth-4, lowerLane, strong, " D ")
	s.put(far+3, upperRail-2, plain, "|")
	s.put(far+4, upperRail-2, bad, ">")
	s.put(far+3, upperRail-1, plain, "|")
	s.put(far+3, upperRail, plain, "|")
}

// drawCable hangs a parabola between two towers. Three characters that sit
// high, midway and low give each row three heights.
func (s scene) drawCable() {
	const heights = "'-."
	for _, x := range []int{bankWidth - 1, bankWidth + s.span()} {
		s.put(x, 0, wood, "+")
		for y := 1; y <= lowerRail; y++ {
			s.put(x, y, wood, "|")
		}
	}
	for i := range s.span() {
		along := (float64(i) + 0.5) / float64(s.span())
		sag := 1 + int(4*along*(1-along)*float64(upperRail*len(heights)-1)*0.99)
		x, y := bankWidth+i, sag/len(heights)
		s.put(x, y, plain, heights[sag%len(heights):][:1])
		for y++; y < upperRail && i%s.cellWidth == s.cellWidth/2; y++ {
			s.put(x, y, faint, "|")
		}
	}
}

func (s scene) drawDeck() {
	s.put(bankWidth, upperRail, wood, strings.Repeat("=", s.span()))
	s.put(bankWidth, lowerRail, wood, strings.Repeat("=", s.span()))
	for cell := range s.cells {
		s.plank(cell, game.Up, wood, "[ ]")
		s.plank(cell, game.Down, wood, "[ ]")
		number := strconv.Itoa(cell + 1)
		s.put(s.centre(cell)+1-len(number), middle, faint, number)
	}
}

func (s scene) drawWalk(steps []game.Step, state game.State) {
	for cell, step := range steps {
		s.plank(cell, step.Side, good, "[O]")
	}
	last := len(steps) - 1
	switch state {
	case game.Walking:
		s.plank(last+1, game.Up, strong, "[?]")
		s.plank(last+1, game.Down, strong, "[?]")
		if len(steps) == 0 {
			s.put(bankWidth-4, middle, player, " @ ")
		} else {
			s.plank(last, steps[last].Side, player, "[@]")
		}
	case game.Fallen, game.Lost:
		s.plank(last, steps[last].Side, bad, `\X/`)
		s.put(s.centre(last)-1, surface, player, `\@/`)
	case game.Won:
		s.put(bankWidth+s.span()+2, middle, player, `\@/`)
	}
}

// plank draws one side of a cell, from its two edges and the mark between them.
func (s scene) plank(cell int, side game.Side, ink ink, look string) {
	y := lowerLane
	if side == game.Up {
		y = upperLane
	}
	pad := strings.Repeat(" ", (s.cellWidth-len(look))/2)
	s.put(bankWidth+cell*s.cellWidth, y, ink, look[:1]+pad+look[1:2]+pad+look[2:])
}

// window returns the columns around focus, and marks each side that has more.
func (s scene) window(focus, width int) []string {
	from := min(max(focus-width/2, 0), s.width()-width)
	to := from + width
	if from > 0 {
		s.put(from, middle, strong, "<< ")
	}
	if to < s.width() {
		s.put(to-3, middle, strong, " >>")
	}
	rows := make([]string, sceneHeight)
	for y := range rows {
		rows[y] = s.line(y, from, to)
	}
	return rows
}
