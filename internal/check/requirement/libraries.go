package requirement

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"bridgegame/internal/check/source"
	"bridgegame/internal/check/transcript"
)

// nodesOwn are the modules that Node has with no "node:" before them.
const nodesOwn = `assert async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns
	domain events fs http http2 https inspector module net os path perf_hooks process punycode querystring readline
	repl stream string_decoder sys timers tls trace_events tty url util v8 vm wasi worker_threads zlib`

func (r reviewer) npmPackages() []Breach {
	return append(r.npmDependencies(), r.each(source.Import, func(n *source.Node) string {
		first, _, _ := strings.Cut(n.Name, "/")
		hasThatName := func(f source.File) bool {
			isInSuchAFolder := strings.Contains("/"+f.Path, "/"+first+"/")
			return isInSuchAFolder || strings.HasSuffix(f.Path, "/"+strings.TrimSuffix(first, ".js")+".js")
		}
		isAFile := first == "" || strings.HasPrefix(first, ".") || slices.ContainsFunc(r.solution.All, hasThatName)
		isNodes := strings.HasPrefix(first, "node:") || slices.Contains(strings.Fields(nodesOwn), first)
		if isAFile || isNodes || isTheTemplates(n.Name) {
			return ""
		}
		return n.Name
	})...)
}

func isTheTemplates(npmPackage string) bool {
	return npmPackage == "jest" || strings.HasPrefix(strings.ToLower(npmPackage), "@woowacourse/mission-utils")
}

func (r reviewer) npmDependencies() (breaches []Breach) {
	manifest, text := r.solution.Manifest, r.solution.Build.Text
	lists := map[string]map[string]string{
		"dependencies": manifest.Dependencies, "devDependencies": manifest.DevDependencies,
	}
	for key, named := range lists {
		for name := range named {
			// The name is looked for from its list's key on, since a script may have that name too.
			before, _, _ := strings.Cut(text, `"`+key+`"`)
			inList, _, _ := strings.Cut(text[len(before):], `"`+name+`"`)
			if !isTheTemplates(name) {
				breaches = append(breaches, r.inBuildFile(len(before)+len(inList), name))
			}
		}
	}
	slices.SortStableFunc(breaches, func(a, b Breach) int {
		return cmp.Or(a.At.Line-b.At.Line, strings.Compare(a.What, b.What))
	})
	return breaches
}

// gradleDependencies goes by a pattern, since only Gradle can read its scripts. Kotlin's
// standard library is free: the template's plugin adds it anyway.
func (r reviewer) gradleDependencies() (breaches []Breach, isWhole bool) {
	const (
		configuration = `\b(?:\w*(?:[iI]mplementation|[aA]pi|[cC]ompile(?:Only)?|[rR]untime(?:Only)?|` +
			`[aA]nnotationProcessor)|kapt)`
		leadUp = `[\s(]+(?:(?:platform|kotlin|files)\(|group\s*[:=]\s*)?`
	)
	text := r.solution.Build.Text
	dependency := regexp.MustCompile(configuration + leadUp + `['"]([^'"\n]+)['"]`)
	for _, match := range dependency.FindAllStringSubmatchIndex(text, -1) {
		name := text[match[2]:match[3]]
		if !strings.HasPrefix(name, "com.github.woowacourse-projects") && !strings.Contains(name, "stdlib") {
			breaches = append(breaches, r.inBuildFile(match[2], name))
		}
	}
	return breaches, true
}

func (r reviewer) inBuildFile(offset int, name string) Breach {
	return Breach{transcript.Place{File: r.solution.Build.Path, Line: r.solution.Build.LineOf(offset)}, name}
}
