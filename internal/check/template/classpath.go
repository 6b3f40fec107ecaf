package template

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A JVM runs in the scratch folder, and its class path names only what lies there. A whole
// path mostly holds the user's name, and on Windows java.exe garbles any argument that the
// ANSI code page cannot spell.

// classPath is a list of folders and jars, each named from the scratch folder.
type classPath []string

func (c classPath) String() string { return strings.Join(c, string(os.PathListSeparator)) }

// copyJars brings some jars into the scratch folder, and adds them to a class path.
func (b builder) copyJars(c classPath, jars []string) (classPath, error) {
	for _, jar := range jars {
		content, err := os.ReadFile(jar)
		if err != nil {
			continue // The compiler will say what it lacks.
		}
		name := path.Join("lib", strconv.Itoa(len(c))+"-"+filepath.Base(jar))
		if err := b.write(name, string(content)); err != nil {
			return nil, err
		}
		c = append(c, name)
	}
	return c, nil
}

// pointTo stands in for a jar that is too large to copy. It writes a jar that has nothing
// but a manifest, in which the other one is named by its URL.
func (b builder) pointTo(jar string) (classPath, error) {
	const name, longestLine = "lib/pointer.jar", 70 // A manifest's line goes on after a space on the next.
	lines := slices.Collect(slices.Chunk([]byte("Class-Path: "+fileURL(jar)), longestLine))
	var pointer bytes.Buffer
	archive := zip.NewWriter(&pointer)
	manifest, err := archive.CreateHeader(&zip.FileHeader{Name: "META-INF/MANIFEST.MF"})
	if err != nil {
		return nil, err
	}
	_, err = fmt.Fprintf(manifest, "Manifest-Version: 1.0\n%s\n", bytes.Join(lines, []byte("\n ")))
	if err := errors.Join(err, archive.Close()); err != nil {
		return nil, err
	}
	return classPath{name}, b.write(name, pointer.String())
}

// fileURL spells a whole path in ASCII, as a JVM and Node's ES modules take it.
func fileURL(p string) string {
	return (&url.URL{Scheme: "file", Path: path.Join("/", filepath.ToSlash(p))}).String()
}
