/**
 * C source that is linked into every compiled solution, so that opening a missing file reads the input. Its
 * functions replace those of the C library, which Rust and C++ also use for files. They are weak symbols, because a
 * learner may define an `open` of their own.
 */
export const ANY_NAME_C = `
#undef _FORTIFY_SOURCE
#define _GNU_SOURCE 1
#include <dlfcn.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *chosen(const char *path, int reads) {
  static const char *system[] = {"/dev/", "/etc/", "/proc/", "/sys/", "/usr/"};
  static char input[4096];
  if (!reads || access(path, F_OK) == 0) return path;
  for (int i = 0; i < 5; i++) if (strncmp(path, system[i], strlen(system[i])) == 0) return path;
  snprintf(input, sizeof input, "%s/input.txt", getenv("HOME"));
  return input;
}

#define OPEN(name) __attribute__((weak)) int name(const char *path, int flags, ...) { \\
  va_list rest; \\
  va_start(rest, flags); \\
  int mode = va_arg(rest, int); \\
  va_end(rest); \\
  return openat(AT_FDCWD, chosen(path, !(flags & (O_CREAT | O_WRONLY))), flags, mode); \\
}
OPEN(open)
OPEN(open64)

#define FOPEN(name) __attribute__((weak)) FILE *name(const char *path, const char *mode) { \\
  FILE *(*real)(const char *, const char *) = dlsym(RTLD_NEXT, #name); \\
  return real(chosen(path, *mode == 'r'), mode); \\
}
FOPEN(fopen)
FOPEN(fopen64)

__attribute__((weak)) FILE *freopen(const char *path, const char *mode, FILE *stream) {
  FILE *(*real)(const char *, const char *, FILE *) = dlsym(RTLD_NEXT, "freopen");
  return real(path ? chosen(path, *mode == 'r') : path, mode, stream);
}
`;
