package process

// ForbidCoreDumps has nothing to do on Windows, which leaves no core file in a program's folder.
func ForbidCoreDumps() {}
