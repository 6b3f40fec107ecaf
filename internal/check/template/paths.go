package template

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"bridgegame/internal/check/source"
	"bridgegame/internal/pick"
)

// shortPaths names the files in some output from the solution's folder, or from the scratch folder.
//
// One file can have many paths. macOS takes "desktop" for "Desktop" and either form of
// Hangul, and Windows has junctions. We know the path that was typed, and Node reports the
// one on the disk, so it tells us how it names each file, and the disk says which one that is.
type shortPaths struct {
	files []source.File

	mu                 sync.Mutex
	ofFiles, ofFolders []string // Each holds pairs of a whole path and what stands for it.
	replacer           *strings.Replacer
}

func newShortPaths(folder, scratch string, files []source.File) *shortPaths {
	p := &shortPaths{files: files, ofFolders: []string{scratch + string(filepath.Separator), ""}}
	p.addFolder(folder)
	for _, f := range files {
		if f.Actual != filepath.Join(folder, f.Path) {
			p.addFile(f.Actual, f)
		}
	}
	return p
}

// shorten returns some output with its paths cut short.
func (p *shortPaths) shorten(output string) string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.replacer.Replace(output)
}

// learn takes in the whole path by which a tool names a file, which may be one of the solution's.
func (p *shortPaths) learn(whole string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	short := filepath.ToSlash(p.replacer.Replace(whole))
	if slices.ContainsFunc(p.files, func(f source.File) bool { return f.Path == short }) {
		return
	}
	named, _ := os.Stat(whole) // What is not there is the same as no other file.
	f, isOwn := pick.First(p.files, func(f source.File) bool {
		own, err := os.Stat(f.Actual)
		return err == nil && os.SameFile(named, own)
	})
	if folder, endsInPath := strings.CutSuffix(whole, filepath.FromSlash("/"+f.Path)); isOwn && endsInPath {
		p.addFolder(folder)
	} else if isOwn {
		p.addFile(whole, f)
	}
}

func (p *shortPaths) addFolder(folder string) {
	p.ofFolders = append(p.ofFolders, fileURL(folder)+"/", "", folder+string(filepath.Separator), "")
	p.replacer = strings.NewReplacer(slices.Concat(p.ofFiles, p.ofFolders)...)
}

func (p *shortPaths) addFile(whole string, f source.File) {
	p.ofFiles = append(p.ofFiles, fileURL(whole), f.Path, whole, f.Path)
	p.replacer = strings.NewReplacer(slices.Concat(p.ofFiles, p.ofFolders)...)
}
