package template

import (
	"cmp"
	"path/filepath"
	"slices"

	"bridgegame/internal/pick"
)

// kotlinOfAnIDE returns the home of the newest Kotlin compiler that IntelliJ IDEA or Android Studio has installed.
func (b builder) kotlinOfAnIDE() (home string, found bool) {
	ides := pick.All(b.ideFolders(), func(ide string) bool { return kotlinIn(ide) != "" })
	if len(ides) == 0 {
		return "", false
	}
	return kotlinIn(slices.MaxFunc(ides, compareIDEs)), true
}

func kotlinIn(ide string) (home string) {
	home, _ = pick.First(glob(ide, "plugins/Kotlin/kotlinc", "Contents/plugins/Kotlin/kotlinc"), hasCompiler)
	return home
}

// compareIDEs goes by the compilers' own versions where both are known, since the
// folder of Android Studio, or of an IDE that updates itself, may name none.
func compareIDEs(a, b string) int {
	byName := compareVersions(filepath.Base(a), filepath.Base(b))
	x, y := kotlinVersion(kotlinIn(a)), kotlinVersion(kotlinIn(b))
	if x == "" || y == "" {
		return byName
	}
	return cmp.Or(compareVersions(x, y), byName)
}

// ideFolders returns the folders that may hold an IDE: that of a launcher on the PATH,
// and those that its installers and JetBrains Toolbox use.
func (b builder) ideFolders() (folders []string) {
	for _, folder := range filepath.SplitList(b.Getenv("PATH")) {
		for _, launcher := range []string{"idea", "idea.sh", "studio", "studio.sh"} {
			if bin := programIn(folder, launcher); bin != "" {
				folders = append(folders, filepath.Dir(bin))
			}
		}
	}
	return slices.Concat(folders,
		glob(b.Home, "Applications/IntelliJ*", "Applications/Android Studio*", "idea*", "android-studio*",
			".local/share/JetBrains/Toolbox/apps/*", ".local/share/JetBrains/Toolbox/apps/*/ch-*/*"),
		glob(b.Getenv("LOCALAPPDATA"), "Programs/IntelliJ*", "Programs/Android Studio*",
			"JetBrains/Toolbox/apps/*/ch-*/*"),
		glob(b.Getenv("ProgramFiles"), "JetBrains/IntelliJ*", "Android/Android Studio*"),
		glob(b.Root, "Applications/IntelliJ*", "Applications/Android Studio*", "opt/i[dn]*", "opt/android-studio*",
			"usr/local/android-studio*", "usr/share/idea*", "snap/intellij*/current",
			"snap/android-studio/current", "snap/android-studio/current/android-studio"),
	)
}
