package source

import (
	"regexp"
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
)

// The functions here tell how JavaScript goes on around a call.

// Call is a frame of the solution's own. Its column tells apart the calls on one line.
type Call struct {
	transcript.Place
	Column string
}

// Calls returns all the solution's own frames of a trace, the outermost first.
func (fs *Files) Calls(trace string) (calls []Call) {
	column := regexp.MustCompile(`:\d+:(\d+)\)?\s*\{?\s*$`)
	for frame := range strings.Lines(trace) {
		if at, match := fs.Locate(frame), column.FindStringSubmatch(frame); len(at) > 0 && match != nil {
			calls = append(calls, Call{at[0], match[1]})
		}
	}
	slices.Reverse(calls)
	return calls
}

// Own returns the nodes of some kinds in a node, but for those in a function inside it.
func (n *Node) Own(kinds ...Kind) (own []*Node) {
	for _, inner := range n.Inside {
		if slices.Contains(kinds, inner.Kind) {
			own = append(own, inner)
		}
		if inner.Kind != Function && inner.Kind != Constructor {
			own = append(own, inner.Own(kinds...)...)
		}
	}
	return own
}

func (n *Node) usesOn(line int) bool {
	return slices.ContainsFunc(n.Own(Use), func(use *Node) bool { return use.Line == line })
}

// scopeOf returns the function, or else the whole file, that has code of its own on each of some lines.
// If there is none, it returns a node with nothing in it.
func (fs *Files) scopeOf(file string, lines ...int) *Node {
	outline, err := fs.Outline(fs.File(file))
	if err != nil {
		return new(Node)
	}
	for _, scope := range append([]*Node{outline.Node}, outline.Each(Function, Constructor)...) {
		if !slices.ContainsFunc(lines, func(line int) bool { return !scope.usesOn(line) }) {
			return scope
		}
	}
	return new(Node)
}

// AreInOneFunction reports whether two calls are statements of the same function.
func (fs *Files) AreInOneFunction(a, b Call) bool {
	return a.File == b.File && len(fs.scopeOf(a.File, a.Line, b.Line).Inside) > 0
}

// IsSideTrack reports whether a call stands in an "if" or a "catch", after which a later call of that function comes.
func (fs *Files) IsSideTrack(call, later Call) bool {
	isLeft := func(block *Node) bool {
		isLoop := block.Kind == Branch && block.Name != Condition
		return !isLoop && block.usesOn(call.Line) && !block.usesOn(later.Line)
	}
	blocks := fs.scopeOf(call.File, call.Line).Own(Branch, Catch)
	return call.File == later.File && later.Line > call.Line && slices.ContainsFunc(blocks, isLeft)
}

// IsInATry reports whether a call stands in a "try" of its own function.
func (fs *Files) IsInATry(call Call) bool {
	return slices.ContainsFunc(fs.scopeOf(call.File, call.Line).Own(Try), func(try *Node) bool { return try.usesOn(call.Line) })
}

// EarlyReturn finds the "return x" of this mistake, given the place of the call that asks:
//
//	let x;
//	Console.readLine(prompt, (answer) => { x = answer; });
//	return x;
func (fs *Files) EarlyReturn(call transcript.Place) (at transcript.Stack) {
	scope := fs.scopeOf(call.File, call.Line)
	callbacks := pick.All(scope.Own(Function), func(f *Node) bool { return f.Line >= call.Line })
	if len(callbacks) == 0 {
		return nil
	}
	isSetOnlyThere := func(use *Node) bool {
		setsIt := func(n *Node) bool { return n.Name == use.Name && n.Line >= call.Line }
		isSetThere := slices.ContainsFunc(callbacks[0].Each(Assignment), setsIt)
		return isSetThere && !slices.ContainsFunc(scope.Own(Assignment), setsIt)
	}
	for _, returned := range scope.Own(Return) {
		if returned.Line >= callbacks[0].BodyTo && slices.ContainsFunc(returned.Own(Use), isSetOnlyThere) {
			return fs.File(call.File).At(returned.Line)
		}
	}
	return nil
}
