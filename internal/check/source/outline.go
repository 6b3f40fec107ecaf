package source

import (
	"errors"
	"path"
	"slices"
	"strings"
	"sync"

	"bridgegame/internal/pick"
)

// Node is a part of a file's outline. A real parser gives it, in the same few kinds for every language.
type Node struct {
	Kind Kind
	Name string
	Line int
	// BodyFrom and BodyTo are the first and the last line of a function's body.
	BodyFrom, BodyTo int
	Inside           []*Node
}

// Kind is what a node stands for. The parsers that run on a JVM use these words.
type Kind string

// These declare something. A class may also be an interface, or an object.
const (
	Class       Kind = "class"
	Function    Kind = "function" // a lambda has no name
	Constructor Kind = "constructor"
	Parameter   Kind = "parameter"
	Field       Kind = "field"    // on a JVM, one that is no constant
	Extends     Kind = "extends"  // its function adds a method to the class of this name, as Kotlin allows
	Inherits    Kind = "inherits" // its class has members that are declared elsewhere
)

// These stand in the code.
const (
	Branch     Kind = "branch" // a condition or a loop; one after "else" belongs to the first
	Else       Kind = "else"   // in Java alone; its name is "else", "switch" or "?:"
	Catch      Kind = "catch"  // named by the type that it catches, if any
	Try        Kind = "try"    // in JavaScript alone, without its catch
	Throw      Kind = "throw"
	Return     Kind = "return"     // in JavaScript alone
	Use        Kind = "use"        // of a name, or of a member such as "Console.readLine" or "this.steps"
	Assignment Kind = "assignment" // to a variable or a member, in JavaScript alone
	Import     Kind = "import"     // or a require
	Required   Kind = "required"   // a name that is declared as what a require gives
	Literal    Kind = "literal"    // a string, as it is written
	Newer      Kind = "newer"      // syntax that Node 14 lacks
)

// Condition is the name of a branch that is no loop, in JavaScript.
const Condition = "if"

// Outline is what a parser makes of a file. That of a file which does not parse has no nodes.
type Outline struct {
	*Node
	// Code is the whole file, with its comments blanked and its lines in place.
	Code string
}

// These say why a file has no outline.
var (
	ErrSyntax  = errors.New("the file does not parse")
	ErrTooBig  = errors.New("the file is too large, or nests too deep")
	ErrNoParse = errors.New("the parser did not run")
)

// LargestFile is in bytes. The largest in the public solutions is far below it.
const LargestFile = 256 << 10

// Outline returns that of a file. JavaScript is parsed here, and the other languages by the ParseOnJVM of the files.
func (fs *Files) Outline(f File) (Outline, error) {
	switch {
	case len(f.Text) > LargestFile:
		return Outline{}, ErrTooBig
	case fs.IsScript && f.outline != nil:
		return f.outline()
	case fs.ParseOnJVM == nil:
		return Outline{}, ErrNoParse
	default:
		return fs.ParseOnJVM(f)
	}
}

// Own returns the files that the assignment's requirements are about: those of the template's language
// under src, tests aside.
func (fs *Files) Own() []File {
	return pick.All(fs.All, func(f File) bool {
		return strings.HasPrefix(f.Path, "src/") && slices.Contains(fs.own, path.Ext(f.Path)) && !fs.isTest(f.Path)
	})
}

func (t *Language) isTest(name string) bool { return t.tests().MatchString("/" + name) }

func parsedOnce(text string) func() (Outline, error) {
	return sync.OnceValues(func() (Outline, error) { return outlineJavaScript(text) })
}

// Each returns every node of some kinds inside a node, at any depth. A nil one has none.
func (n *Node) Each(kinds ...Kind) (found []*Node) {
	if n == nil {
		return nil
	}
	for _, inner := range n.Inside {
		if slices.Contains(kinds, inner.Kind) {
			found = append(found, inner)
		}
		found = append(found, inner.Each(kinds...)...)
	}
	return found
}

// Direct returns the nodes of some kinds that are directly inside a node.
func (n *Node) Direct(kinds ...Kind) []*Node {
	return pick.All(n.Inside, func(inner *Node) bool { return slices.Contains(kinds, inner.Kind) })
}

// Lines returns those of the code.
func (o Outline) Lines() []string {
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(o.Code), "\n")
}
