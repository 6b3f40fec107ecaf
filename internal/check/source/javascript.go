package source

import (
	"path"
	"reflect"
	"strings"
	"time"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/token"
)

// parseLimit bounds the parser's time, since it goes back over nested arrow functions. It bounds its depth by itself.
const parseLimit = 2 * time.Second

// outlineJavaScript parses a CommonJS file. An ES module does not parse.
func outlineJavaScript(text string) (Outline, error) {
	var outline Outline
	done := make(chan error, 1)
	go func() { done <- parseInto(&outline, text) }()
	select {
	case err := <-done:
		return outline, err
	case <-time.After(parseLimit):
		return Outline{}, ErrTooBig
	}
}

func parseInto(outline *Outline, text string) (err error) {
	defer func() {
		if recover() != nil { // No file may end the check, but the fault is ours.
			err = ErrNoParse
		}
	}()
	// Node reads any bytes as UTF-8, so a comment that was saved as CP949 does no harm.
	text = strings.ToValidUTF8(text, "\ufffd")
	// The parser must not read the file that a source map names.
	program, err := parser.ParseFile(nil, "", text, parser.IgnoreRegExpErrors, parser.WithDisableSourceMaps)
	if err != nil && strings.Contains(err.Error(), "nesting depth") {
		return ErrTooBig
	}
	if err != nil {
		return ErrSyntax
	}
	w := walker{text: text, file: program.File, modules: map[string]string{}}
	root := new(Node)
	w.children(root, reflect.ValueOf(program.Body))
	*outline = Outline{root, w.withoutComments(program)}
	return nil
}

// walker turns the parser's tree into an outline.
type walker struct {
	text    string
	file    *file.File
	modules map[string]string // for each name that a require has bound, its file without the extension
}

func (w *walker) add(parent *Node, kind Kind, name string, at file.Idx) *Node {
	n := &Node{Kind: kind, Name: name, Line: w.line(at)}
	parent.Inside = append(parent.Inside, n)
	return n
}

func (w *walker) line(at file.Idx) int { return w.file.Position(w.offset(at)).Line }

func (w *walker) offset(at file.Idx) int { return int(at) - w.file.Base() }

// children walks all the syntax that a value holds.
func (w *walker) children(parent *Node, v reflect.Value) {
	eachSyntax(v, func(syntax ast.Node) { w.walk(parent, syntax, "") })
}

// eachSyntax visits the outermost pieces of syntax that a value holds. The parser has no walker of its own.
func eachSyntax(v reflect.Value, visit func(ast.Node)) {
	switch v.Kind() {
	case reflect.Slice:
		for i := range v.Len() {
			eachSyntax(v.Index(i), visit)
		}
	case reflect.Interface, reflect.Pointer:
		if n, isSyntax := reflect.TypeAssert[ast.Node](v); isSyntax && !v.IsNil() {
			visit(n)
		} else if !v.IsNil() {
			eachSyntax(v.Elem(), visit)
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			if !field.CanInterface() { // Such a field is no syntax, but the inside of a BigInt.
				continue
			}
			// That list repeats the declarations of a body, which would double the work at each depth.
			if _, isRepeated := reflect.TypeAssert[[]*ast.VariableDeclaration](field); !isRepeated {
				eachSyntax(field, visit)
			}
		}
	default:
	}
}

// walk adds what one piece of syntax stands for. The name is the one that it is bound to, if any.
func (w *walker) walk(parent *Node, syntax ast.Node, name string) {
	if syntax == nil {
		return
	}
	if !w.declaration(parent, syntax, name) && !w.code(parent, syntax, name) {
		w.children(parent, reflect.ValueOf(syntax).Elem())
	}
}

// declaration walks syntax that declares something or gives it a name, and reports whether it was such.
func (w *walker) declaration(parent *Node, syntax ast.Node, name string) bool {
	switch n := syntax.(type) {
	case *ast.FunctionLiteral:
		if n.Name != nil {
			name = nameOf(n.Name)
		}
		w.function(parent, name, n.ParameterList, n.Body)
	case *ast.ArrowFunctionLiteral:
		n.ParameterList.Opening = n.Start // The parser leaves it unset where it first took the list for an expression.
		w.function(parent, name, n.ParameterList, n.Body)
	case *ast.ClassLiteral:
		if n.Name != nil {
			name = nameOf(n.Name)
		}
		class := w.add(parent, Class, name, n.Class)
		if n.SuperClass != nil {
			w.add(class, Inherits, "", n.Class)
		}
		w.children(class, reflect.ValueOf(n.Body))
	case *ast.ObjectLiteral:
		w.children(w.add(parent, Class, name, n.LeftBrace), reflect.ValueOf(n.Value))
	case *ast.MethodDefinition:
		w.member(parent, n.Key, n.Body)
	case *ast.FieldDefinition:
		w.member(parent, n.Key, n.Initializer)
	case *ast.PropertyKeyed:
		w.member(parent, n.Key, n.Value)
	case *ast.PropertyShort:
		w.member(parent, &n.Name, &n.Name)
	case *ast.Binding:
		w.bind(parent, n)
	default:
		return false
	}
	return true
}

// code walks a statement or an expression that the outline has a kind for, and reports whether it was one.
func (w *walker) code(parent *Node, syntax ast.Node, name string) bool {
	inside := reflect.ValueOf(syntax).Elem()
	switch n := syntax.(type) {
	case *ast.IfStatement:
		w.walk(parent, n.Test, "")
		branch := w.add(parent, Branch, Condition, n.Test.Idx0())
		w.walk(branch, n.Consequent, "")
		if _, isElseIf := n.Alternate.(*ast.IfStatement); isElseIf {
			branch = parent
		}
		w.walk(branch, n.Alternate, "")
	case *ast.ForStatement, *ast.ForInStatement, *ast.ForOfStatement,
		*ast.WhileStatement, *ast.DoWhileStatement:
		w.children(w.add(parent, Branch, "", n.Idx0()), inside)
	case *ast.SwitchStatement:
		w.children(w.add(parent, Branch, Condition, n.Idx0()), inside)
	case *ast.TryStatement:
		w.walk(w.add(parent, Try, "", n.Try), n.Body, "")
		w.children(parent, reflect.ValueOf(ast.TryStatement{Catch: n.Catch, Finally: n.Finally}))
	case *ast.CatchStatement:
		w.children(w.add(parent, Catch, "", n.Catch), inside)
	case *ast.ReturnStatement:
		w.children(w.add(parent, Return, "", n.Return), inside)
	case *ast.ThrowStatement:
		w.children(w.add(parent, Throw, "", n.Throw), inside)
	case *ast.SpreadElement:
		w.children(w.add(parent, Inherits, "", n.Idx0()), inside)
	case *ast.ClassStaticBlock:
		w.walk(w.add(parent, Newer, "static { }", n.Static), n.Block, "")
	case *ast.StringLiteral, *ast.TemplateLiteral:
		written := w.text[w.offset(n.Idx0()):w.offset(n.Idx1())]
		w.children(w.add(parent, Literal, written, n.Idx0()), inside)
	case *ast.PrivateIdentifier:
		w.add(parent, Newer, nameOf(n)+" in", n.Idx)
	case *ast.RegExpLiteral:
		if strings.ContainsAny(n.Flags, "dv") {
			w.add(parent, Newer, n.Literal, n.Idx)
		}
	case *ast.Identifier:
		w.add(parent, Use, nameOf(n), n.Idx)
		if module := w.modules[nameOf(n)]; module != "" && module != nameOf(n) {
			w.add(parent, Use, module, n.Idx)
		}
	case *ast.DotExpression, *ast.PrivateDotExpression:
		w.access(parent, Use, n)
	case *ast.AssignExpression:
		w.assign(parent, n)
	case *ast.CallExpression:
		if request, ok := required(n); ok {
			w.add(parent, Import, request, n.Idx0())
		}
		w.walk(parent, n.Callee, "")
		if nameOf(n.Callee) != "freeze" { // Object.freeze gives back its argument, so that has the name.
			name = ""
		}
		for _, argument := range n.ArgumentList {
			w.walk(parent, argument, name)
		}
	default:
		return false
	}
	return true
}

func (w *walker) function(parent *Node, name string, parameters *ast.ParameterList, body ast.Node) {
	kind := Function
	if name == "constructor" {
		kind = Constructor
	}
	f := w.add(parent, kind, name, parameters.Opening)
	f.BodyFrom, f.BodyTo = w.line(body.Idx0()), w.line(body.Idx1()-1)
	for _, p := range parameters.List {
		w.walk(w.add(f, Parameter, "", parameters.Opening), p.Initializer, "")
	}
	if parameters.Rest != nil {
		w.add(f, Parameter, "", parameters.Opening)
	}
	w.walk(f, body, "")
}

// member adds a method or a property to a class or an object.
func (w *walker) member(class *Node, key, value ast.Node) {
	switch value.(type) {
	case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral:
		w.walk(class, value, nameOf(key))
	default:
		w.walk(w.add(class, Field, nameOf(key), key.Idx0()), value, nameOf(key))
	}
}

// bind walks a variable's value. The names that it declares are no use of anything.
func (w *walker) bind(parent *Node, n *ast.Binding) {
	var value ast.Node = n.Initializer
	member, isMember := value.(*ast.DotExpression)
	if isMember {
		value = member.Left
	}
	if request, ok := required(value); ok {
		declared := new(Node)
		w.walk(declared, n.Target, "")
		for _, name := range declared.Each(Use) {
			w.add(parent, Required, name.Name, value.Idx0())
			if !isMember {
				w.modules[name.Name] = strings.TrimSuffix(path.Base(request), ".js")
			}
		}
	}
	w.walk(parent, n.Initializer, nameOf(n.Target))
}

func (w *walker) assign(parent *Node, n *ast.AssignExpression) {
	// The parser gives "a ??= b" the operator "??", and so on.
	if n.Operator == token.COALESCE || n.Operator == token.LOGICAL_AND || n.Operator == token.LOGICAL_OR {
		w.add(parent, Newer, n.Operator.String()+"=", n.Left.Idx1()-1)
	}
	kind := Use // Any other operator reads the member first.
	if n.Operator == token.ASSIGN {
		kind = Assignment
	}
	w.access(parent, kind, n.Left)
	w.walk(parent, n.Right, nameOf(n.Left))
}

// access adds a variable or a member that is read or set. A member is named with what it is taken from.
func (w *walker) access(parent *Node, kind Kind, syntax ast.Node) {
	switch n := syntax.(type) {
	case *ast.DotExpression:
		w.add(parent, kind, nameOf(n.Left)+"."+nameOf(n), n.Identifier.Idx)
		w.walk(parent, n.Left, "")
	case *ast.PrivateDotExpression:
		w.add(parent, kind, nameOf(n.Left)+"."+nameOf(n), n.Identifier.Idx)
		w.walk(parent, n.Left, "")
	case *ast.Identifier:
		w.add(parent, kind, nameOf(n), n.Idx)
	default:
		w.walk(parent, n, "")
	}
}

// nameOf returns the last name in a variable, a key or a member, or nothing.
func nameOf(syntax ast.Node) string {
	switch n := syntax.(type) {
	case *ast.Identifier:
		return n.Name.String()
	case *ast.PrivateIdentifier:
		return "#" + n.Name.String()
	case *ast.StringLiteral:
		return n.Value.String()
	case *ast.ThisExpression:
		return "this"
	case *ast.DotExpression:
		return nameOf(&n.Identifier)
	case *ast.PrivateDotExpression:
		return nameOf(&n.Identifier)
	default:
		return ""
	}
}

// required returns what a call of require asks for.
func required(syntax ast.Node) (request string, ok bool) {
	call, isCall := syntax.(*ast.CallExpression)
	if !isCall || len(call.ArgumentList) != 1 {
		return "", false
	}
	callee, isPlain := call.Callee.(*ast.Identifier)
	literal, isLiteral := call.ArgumentList[0].(*ast.StringLiteral)
	if !isPlain || !isLiteral || nameOf(callee) != "require" {
		return "", false
	}
	return nameOf(literal), true
}
