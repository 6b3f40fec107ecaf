package template

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
)

const templateKotlin = "Kotlin 1.6.21"

func (b *builder) kotlin(ctx context.Context) error {
	b.readSources("src/main", ".kt", ".java")
	b.spellPaths()
	library := b.kotlinLibrary()
	if library == "" {
		return Missing(b.Say.Kotlin)
	}
	c, err := b.copySources()
	if err != nil {
		return err
	}
	c.classPath = append(c.classPath, glob(library, "kotlin-stdlib.jar", "kotlin-stdlib-jdk?.jar")...)
	for j := range b.jdks(ctx) { // An old compiler crashes on a new JDK, so another may do.
		said, failed := b.run(ctx, slices.Concat([]string{j.tool("java")}, jvmOptions(), []string{
			"-Djava.io.tmpdir=.", "-Dkotlin.colors.enabled=false", "-cp", filepath.Join(library, "kotlin-compiler.jar"), "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler",
			"-version", "-nowarn", "-no-stdlib", "-no-reflect", "-d", "classes", "-cp", c.joinedPath(),
		}, c.kotlin, c.java)...)
		_, said, _ = strings.Cut(said, "kotlinc-jvm ")
		b.Tool, b.TemplateTool = "Kotlin "+version(said)+", JDK "+j.version, templateKotlin
		if _, said, _ = strings.Cut(said, "\n"); failed == nil {
			said, failed = b.javac(ctx, j, c)
		}
		if failed == nil {
			b.playsOn(j, c, "bridge.ApplicationKt")
			return nil
		}
		if err = b.notCompiled(c, said); err == nil {
			return nil
		}
	}
	return cmp.Or(err, b.noJDK())
}

// kotlinLibrary returns the folder of the Kotlin compiler's jars: that of the kotlinc
// on the PATH, or else IntelliJ IDEA's.
func (b *builder) kotlinLibrary() string {
	const jar, plugin = "/lib/kotlin-compiler.jar", "/plugins/Kotlin/kotlinc/lib/kotlin-compiler.jar"
	var found, besideIDEA []string
	for _, folder := range filepath.SplitList(b.Getenv("PATH")) {
		if bin := programIn(folder, "kotlinc"); bin != "" { // Homebrew, conda and snap put a script there.
			found = append(found, glob(filepath.Dir(bin), jar[1:], "libexec"+jar, "libexec/kotlin"+jar, "share/kotlin"+jar)...)
			found = append(found, glob(filepath.Dir(folder), "kotlin/current"+jar)...)
		}
		if bin := cmp.Or(programIn(folder, "idea"), programIn(folder, "idea.sh")); bin != "" {
			besideIDEA = append(besideIDEA, glob(filepath.Dir(bin), plugin[1:])...)
		}
	}
	found = slices.Concat(found, besideIDEA,
		glob(b.Home, "Applications/IntelliJ*/Contents"+plugin, ".local/share/JetBrains/Toolbox/apps/*"+plugin,
			".local/share/JetBrains/Toolbox/apps/*/ch-*/*"+plugin, "idea*"+plugin),
		glob(b.Getenv("LOCALAPPDATA"), "Programs/IntelliJ*"+plugin, "JetBrains/Toolbox/apps/*/ch-*/*"+plugin),
		glob(b.Getenv("ProgramFiles"), "JetBrains/IntelliJ*"+plugin),
		glob("/", "Applications/IntelliJ*/Contents"+plugin, "opt/i[dn]*"+plugin, "snap/intellij*/current"+plugin, "usr/share/idea*"+plugin),
	)
	if len(found) == 0 {
		return ""
	}
	return filepath.Dir(found[0])
}
