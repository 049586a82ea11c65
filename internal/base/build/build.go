// Package build identifies the running program.
package build

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"sync"
)

// ID is the module's version and a digest that differs between any two builds.
var ID = sync.OnceValue(func() string {
	version := "devel"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		version = info.Main.Version
	}
	return version + "-" + digest()
})

// digest hashes the start of the executable, where the linker puts a hash of the rest.
func digest() string {
	const head = 64 << 10
	file, err := os.Open(Executable())
	if err != nil {
		return "unknown"
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, io.LimitReader(file, head)); err != nil {
		return "unknown"
	}
	return fmt.Sprintf("%.4x", hash.Sum(nil))
}

// Executable is the path of the running program.
func Executable() string {
	if path, err := os.Executable(); err == nil {
		return path
	}
	return os.Args[0]
}
