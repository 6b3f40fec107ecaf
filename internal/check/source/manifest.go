package source

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// Manifest is what we read of a package.json.
type Manifest struct {
	Type, Version, Main           string
	Dependencies, DevDependencies map[string]string
	// IsBroken is set if the file is no JSON. Node will say what is wrong with it.
	IsBroken bool `json:"-"`
}

// ReadManifest reads the package.json in a folder, if it has one.
func ReadManifest(folder string) (m Manifest, ok bool) {
	data, err := os.ReadFile(filepath.Join(folder, "package.json"))
	if err != nil {
		return m, false
	}
	err = json.Unmarshal([]byte(strings.TrimPrefix(string(data), "\ufeff")), &m)
	_, m.IsBroken = errors.AsType[*json.SyntaxError](err)
	return m, true
}
