package source

import (
	"context"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bridgegame/internal/check/pick"
)

// Rename is a file whose letter case was changed on a disk that ignores case. Git sees no change
// in that, so the clone that the course marks keeps the old name.
type Rename struct {
	InGit, OnDisk string
	// IsApart is set if the two are different paths on this disk after all, as in a folder that was copied to Linux.
	IsApart bool
}

// clone is what git knows of a solution's folder.
type clone struct {
	git     func(args ...string) []string
	depth   int // of the folder, below the top of the clone
	tracked []string
}

// FollowGit gives each file the name that it has in a clone. That changes nothing unless git tracks the main file.
func (fs *Files) FollowGit(ctx context.Context, folder string, env []string) {
	depth := slices.IndexFunc(slices.Collect(Upwards(folder)), func(above string) bool {
		_, err := os.Stat(filepath.Join(above, ".git"))
		return err == nil
	})
	if depth < 0 {
		return
	}
	git := func(args ...string) []string { return askGit(ctx, folder, env, args) }
	tracked := git("ls-files", "-z")
	if !slices.ContainsFunc(tracked, func(name string) bool { return strings.EqualFold(name, fs.Entry) }) {
		return
	}
	fs.clone = &clone{git, depth, tracked}
	for _, name := range fs.names {
		inGit, isTracked := pick.First(tracked, func(t string) bool { return strings.EqualFold(t, name) })
		if isTracked && !slices.Contains(tracked, name) {
			_, err := os.Stat(filepath.Join(folder, inGit))
			fs.Renames = append(fs.Renames, Rename{inGit, name, err != nil})
		}
	}
	if len(fs.Renames) > 0 && !slices.Contains(git("config", "-z", "--bool", "core.ignorecase"), "true") {
		fs.Renames = nil // Git does see these, as work that is not committed.
	}
	for i, f := range fs.All {
		fs.All[i].Path = fs.inGit(f.Path)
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

func (fs *Files) inGit(name string) string {
	if r, isRenamed := pick.First(fs.Renames, func(r Rename) bool { return r.OnDisk == name }); isRenamed {
		return r.InGit
	}
	return name
}

// IsRenamed reports whether a file has another name in git than on the disk, given either.
func (fs *Files) IsRenamed(name string) bool {
	return slices.ContainsFunc(fs.Renames, func(r Rename) bool { return strings.EqualFold(r.InGit, name) })
}

// Uncommitted returns the sources that are changed, untracked or ignored. Outside src, only the
// build file counts, and those that were loaded.
func (fs *Files) Uncommitted(loaded []string) []string {
	if fs.clone == nil {
		return nil
	}
	names := pick.All(fs.Names(), func(name string) bool { return !slices.Contains(fs.clone.tracked, name) })
	for _, line := range fs.clone.git("status", "--porcelain", "-z", "--no-renames", "--untracked-files=no", ".") {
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
func (fs *Files) Names() []string { return pick.Each(fs.names, fs.inGit) }

func (t *Language) canLoad(name string) bool {
	isData := t.IsScript && path.Ext(name) == ".json"
	return isData || slices.Contains(t.extensions, path.Ext(name))
}
