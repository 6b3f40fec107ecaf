package requirement

import (
	"path"
	"slices"
	"strings"

	"bridgegame/internal/check/source"
	"bridgegame/internal/pick"
)

// These are the classes that the template gives.
const inputView, outputView, bridgeGame, bridgeMaker = "InputView", "OutputView", "BridgeGame", "BridgeMaker"

// class is a declaration, with the file that it stands in.
type class struct {
	in file
	*source.Node
}

func (f file) isNamed(name string) bool {
	return strings.EqualFold(strings.TrimSuffix(path.Base(f.Path), path.Ext(f.Path)), name)
}

// declared returns the classes of a name, in any file.
func (r reviewer) declared(name string) (found []class) {
	hasThatName := func(n *source.Node) bool { return strings.EqualFold(n.Name, name) }
	for _, f := range r.files {
		for _, n := range pick.All(f.Each(source.Class), hasThatName) {
			found = append(found, class{f, n})
		}
	}
	return found
}

// standingFor is declared, but in JavaScript a file of that name will do, since what it exports needs none.
func (r reviewer) standingFor(name string) []class {
	found := r.declared(name)
	if len(found) > 0 || !r.solution.IsScript {
		return found
	}
	named := pick.All(r.files, func(f file) bool { return f.isNamed(name) && len(f.Inside) > 0 })
	return pick.Each(named, func(f file) class { return class{f, f.Node} })
}

// mayHave reports whether a class has a method, or may have it from elsewhere. JavaScript can
// add one to an object later, so there its whole file is searched. A private method counts too.
func (r reviewer) mayHave(c class, method string) bool {
	scope := c.Node
	if r.solution.IsScript {
		scope = c.in.Node
	}
	hasThatName := func(n *source.Node) bool {
		return strings.TrimPrefix(n.Name, "#") == method || strings.HasSuffix(n.Name, "."+method)
	}
	isDeclared := slices.ContainsFunc(scope.Each(source.Function, source.Field, source.Assignment), hasThatName)
	return isDeclared || len(c.Direct(source.Inherits)) > 0 || r.isExtendedBy(c, method)
}

// isExtendedBy reports whether a function of some name extends a class, as "fun BridgeGame.retry()" does.
func (r reviewer) isExtendedBy(c class, method string) bool {
	namesIt := func(receiver *source.Node) bool { return strings.HasSuffix("."+receiver.Name, "."+c.Name) }
	extendsIt := func(n *source.Node) bool {
		return n.Name == method && slices.ContainsFunc(n.Direct(source.Extends), namesIt)
	}
	return slices.ContainsFunc(r.files, func(f file) bool { return slices.ContainsFunc(f.Each(source.Function), extendsIt) })
}

func (r reviewer) classes() (breaches []Breach) {
	withMethods := [][]string{{inputView}, {outputView, "printMap", "printResult"}, {bridgeGame, "move", "retry"}}
	for _, wanted := range withMethods {
		name, found := wanted[0], r.standingFor(wanted[0])
		if len(found) == 0 {
			breaches = append(breaches, Breach{What: r.say.NotDeclared.With(name)})
			continue
		}
		for _, method := range wanted[1:] {
			if !slices.ContainsFunc(found, func(c class) bool { return r.mayHave(c, method) }) {
				breaches = append(breaches, found[0].in.breach(found[0].Node, r.say.Lacks.With(name, method)))
			}
		}
	}
	for _, maker := range r.declared(bridgeMaker) {
		for _, member := range r.addedTo(maker) {
			breaches = append(breaches, maker.in.breach(member, r.say.Added.With(bridgeMaker+"."+member.Name)))
		}
	}
	return breaches
}

// addedTo returns the properties or fields that BridgeMaker has beside the template's one.
func (r reviewer) addedTo(maker class) []*source.Node {
	if maker.Name != bridgeMaker { // It is a variable that only holds one.
		return nil
	}
	if r.solution.IsScript {
		return slices.DeleteFunc(maker.Direct(source.Field, source.Function), func(n *source.Node) bool {
			return n.Name == "makeBridge"
		})
	}
	fields := maker.Direct(source.Field)
	isGenerator := func(n *source.Node) bool { return strings.Contains(strings.ToLower(n.Name), "generator") }
	// A generator that has been given another name is taken to be the first field.
	return pick.All(fields, func(n *source.Node) bool { return n != pick.From(fields, isGenerator)[0] })
}

func (r reviewer) views() (breaches []Breach) {
	for _, f := range r.files {
		for _, call := range readsOutsideTheView(f) {
			breaches = append(breaches, f.breach(call, r.say.ReadsOutside))
		}
	}
	for _, game := range r.standingFor(bridgeGame) {
		for _, use := range game.Each(source.Use, source.Import) {
			for _, view := range []string{inputView, outputView} {
				if names(use, view) {
					breaches = append(breaches, game.in.breach(use, r.say.Uses.With(bridgeGame, view)))
				}
			}
		}
	}
	return slices.Compact(breaches) // One line may name a view twice.
}

// names reports whether a use, or a require, names a class.
func names(n *source.Node, class string) bool {
	if n.Kind == source.Import {
		return strings.TrimSuffix(path.Base(n.Name), ".js") == class
	}
	return n.Name == class || strings.HasSuffix(n.Name, "."+class)
}

// readsOutsideTheView returns a file's calls of the library's readLine. Those of a class
// that has InputView in its name are free, as are the helpers in that class's own file.
func readsOutsideTheView(f file) []*source.Node {
	var usesLibrary, importsTheCall bool
	for _, n := range f.Each(source.Import, source.Use) {
		usesLibrary = usesLibrary || strings.Contains(n.Name, "missionutils") ||
			strings.Contains(n.Name, "mission-utils")
		isOfConsole := strings.HasSuffix(n.Name, "missionutils.Console.readLine") ||
			strings.HasSuffix(n.Name, "missionutils.Console.*")
		importsTheCall = importsTheCall || isOfConsole
	}
	if !usesLibrary || f.isNamed(inputView) {
		return nil
	}
	var free []*source.Node
	for _, c := range f.Each(source.Class) {
		if strings.Contains(strings.ToLower(c.Name), strings.ToLower(inputView)) {
			free = append(free, c.Each(source.Use)...)
		}
	}
	return pick.All(f.Each(source.Use), func(use *source.Node) bool {
		isImportedCall := importsTheCall && use.Name == "readLine"
		isCall := use.Name == "Console.readLine" || isImportedCall
		return isCall && !slices.Contains(free, use)
	})
}
