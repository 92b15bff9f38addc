// Package main stands for each of a solution's packages: a copy of this file joins every one, under that package's
// name. The solution's calls that read a file are rewritten to go through these functions, which follow the input rule.
package main

import (
	orecartFS "io/fs"
	orecartOS "os"
	orecartRegexp "regexp"
	orecartRuntime "runtime"
	orecartDebug "runtime/debug"
)

// Go's own limit on a stack is as large as the limit on memory, so endless recursion would be told the wrong cause.
var _ = orecartDebug.SetMaxStack(256 << 20)

func orecartMatches(variable, path string) bool {
	return orecartRegexp.MustCompile("(?i)" + orecartOS.Getenv(variable)).MatchString(path)
}

func orecartChosen(path string, onlyLooks bool) string {
	home := orecartOS.Getenv("HOME")
	for _, own := range []string{path, home + "/work/" + path} {
		if _, err := orecartOS.Stat(own); err == nil {
			return own
		}
	}
	if orecartMatches("ORECART_NEVER_INPUT", path) || onlyLooks && !orecartMatches("ORECART_SEEMS_TO_EXIST", path) {
		return path
	}
	return home + "/input.txt"
}

// orecartReading wraps a function such as os.Open or os.ReadFile.
func orecartReading[T any](read func(string) (T, error)) func(string) (T, error) {
	return func(path string) (T, error) { return read(orecartChosen(path, false)) }
}

// orecartLooking wraps os.Stat.
func orecartLooking[T any](look func(string) (T, error)) func(string) (T, error) {
	return func(path string) (T, error) { return look(orecartChosen(path, true)) }
}

type orecartOpenFile = func(string, int, orecartOS.FileMode) (*orecartOS.File, error)

// orecartOpening wraps os.OpenFile.
func orecartOpening(open orecartOpenFile) orecartOpenFile {
	return func(path string, flags int, mode orecartOS.FileMode) (*orecartOS.File, error) {
		if flags&(orecartOS.O_CREATE|orecartOS.O_WRONLY) == 0 {
			path = orecartChosen(path, false)
		}
		return open(path, flags, mode)
	}
}

// orecartSleeping wraps time.Sleep, with which people animate their work. A sleep that may wait for a goroutine is kept.
func orecartSleeping[T any](sleep func(T)) func(T) {
	return func(time T) {
		if orecartOS.Getenv("ORECART_SKIPS_SLEEP") == "" || orecartRuntime.NumGoroutine() > 1 {
			sleep(time)
		}
	}
}

// orecartFolder stands for an embed.FS. Embedding would mean compiling again for each case, so its files are read when
// the program runs. It holds the folder of the source file, below the scratch folder.
type orecartFolder string

func (folder orecartFolder) path(name string) string {
	return orecartChosen(orecartOS.Getenv("HOME")+"/"+string(folder)+"/"+name, false)
}

// Open is the method of embed.FS.
func (folder orecartFolder) Open(name string) (orecartFS.File, error) {
	return orecartOS.Open(folder.path(name))
}

// ReadFile is the method of embed.FS.
func (folder orecartFolder) ReadFile(name string) ([]byte, error) {
	return orecartOS.ReadFile(folder.path(name))
}

// embedded gives the value of a string or a slice that embeds one file.
func (folder orecartFolder) embedded(name string) []byte {
	content, _ := folder.ReadFile(name)
	return content
}
