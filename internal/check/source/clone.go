package source

import (
	"context"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"bridgegame/internal/pick"
)

// clone is what git knows of a solution's folder.
type clone struct {
	depth   int // of the folder, below the top of the clone
	tracked []string
	changed []string // as "git status" lists them
}

// FollowGit gives each file the name that it has in a clone, if git tracks the main file. Where a disk
// ignores letter case, git sees no change in a rename of case alone, and a clone keeps the old name.
func (fs *Files) FollowGit(ctx context.Context, folder string, env []string) {
	depth := slices.IndexFunc(Upwards(folder), func(above string) bool {
		_, err := os.Stat(filepath.Join(above, ".git"))
		return err == nil
	})
	if depth < 0 {
		return
	}
	git := func(args ...string) []string { return askGit(ctx, folder, env, args) }
	status := make(chan []string) // The two questions are asked side by side.
	go func() { status <- git("status", "--porcelain", "-z", "--no-renames", "--untracked-files=no", ".") }()
	tracked, changed := git("ls-files", "-z"), <-status
	if !slices.ContainsFunc(tracked, func(name string) bool { return strings.EqualFold(name, fs.Entry) }) {
		return
	}
	fs.clone = &clone{depth, tracked, changed}
	ignoresCase := sync.OnceValue(func() bool { return slices.Contains(git("config", "-z", "--bool", "core.ignorecase"), "true") })
	for _, name := range fs.Names() {
		inGit, isTracked := pick.First(tracked, func(t string) bool { return strings.EqualFold(t, name) })
		if isTracked && !slices.Contains(tracked, name) && ignoresCase() {
			delete(fs.OnDisk, name)
			fs.OnDisk[inGit] = name
		}
	}
	for i, f := range fs.All {
		fs.All[i].Path = fs.NameLike(f.Path)
	}
	// Gradle does not look in a folder of sources that is spelt otherwise.
	fs.All = pick.All(fs.All, func(f File) bool { return fs.IsScript || strings.HasPrefix(f.Path, fs.root+"/") })
}

// askGit returns the names that git lists, or none if it is missing or refuses. It writes nothing.
func askGit(ctx context.Context, folder string, env, args []string) []string {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "git", append([]string{"--no-optional-locks", "-c", "core.fsmonitor="}, args...)...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = folder, env, time.Second
	listed, _ := cmd.Output()
	return strings.FieldsFunc(string(listed), func(r rune) bool { return r == 0 })
}

// NameLike returns the name that a file has in a clone, given one in any letter case, or nothing.
func (fs *Files) NameLike(name string) string {
	if fs.OnDisk[name] == "" {
		name, _ = pick.First(fs.Names(), func(other string) bool { return strings.EqualFold(other, name) })
	}
	return name
}

// IsRenamed reports whether the file that git has under some name has another on the disk.
func (fs *Files) IsRenamed(name string) bool { return fs.OnDisk[name] != "" && fs.OnDisk[name] != name }

// Uncommitted returns the sources that are changed, untracked or ignored. Outside src, only the
// build file counts, and those that were loaded.
func (fs *Files) Uncommitted(loaded []string) []string {
	if fs.clone == nil {
		return nil
	}
	names := pick.All(fs.Names(), func(name string) bool { return !slices.Contains(fs.clone.tracked, name) })
	for _, line := range fs.clone.changed {
		// Two letters and a space stand before the path, which starts at the top of the clone.
		state, parts := line[:2], strings.SplitN(line[3:], "/", fs.clone.depth+1)
		name := parts[len(parts)-1]
		isOnlyRenamed := state == " D" && fs.IsRenamed(name)
		if !isOnlyRenamed {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return pick.All(slices.Compact(names), func(name string) bool {
		isInSource := strings.HasPrefix(name, "src/") && fs.canLoad(name) && !fs.isTest(name)
		return isInSource || name == fs.Build.Path || slices.Contains(loaded, name)
	})
}

// Names returns those of the files that the solution can load, as a clone has them.
func (fs *Files) Names() []string { return slices.Sorted(maps.Keys(fs.OnDisk)) }

func (t *Language) canLoad(name string) bool {
	isData := t.IsScript && path.Ext(name) == ".json"
	return isData || slices.Contains(t.extensions, path.Ext(name))
}
