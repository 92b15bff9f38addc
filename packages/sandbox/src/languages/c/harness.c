/*
 * Is linked into every solution in C, C++ and Rust. It gives main a large stack, tells when memory ran out, and
 * makes the C library's functions for files, which all three use, follow the input rule. Those are weak symbols,
 * because a learner may define an `open` of their own. It also skips the sleeps with which people animate their work.
 */
#undef _FORTIFY_SOURCE
#define _GNU_SOURCE 1
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <regex.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

/* The system's limit on a stack cannot be raised above that of whoever started the judge, so main gets its own. */
#define STACK_BYTES (256 << 20)
/* Below the stack lies this much that cannot be touched, so that running out of it is a clean crash. */
#define GUARD_BYTES (16 << 20)

static pid_t main_process;

#ifndef ORECART_NO_INPUT_RULE
enum use { LOOK, READ, WRITE };

static int matches(const char *variable, const char *path) {
  regex_t pattern;
  const char *text = getenv(variable);
  if (!text || regcomp(&pattern, text, REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0) return 0;
  int found = regexec(&pattern, path, 0, NULL, 0) == 0;
  regfree(&pattern);
  return found;
}

static int exists(const char *path) { return faccessat(AT_FDCWD, path, F_OK, 0) == 0; }

static const char *chosen(const char *path, enum use use) {
  static __thread char other[PATH_MAX];
  if (use == WRITE || !path || !*path || exists(path)) return path;
  snprintf(other, sizeof other, "%s/work/%s", getenv("HOME"), path);
  if (exists(other)) return other;
  if (matches("ORECART_NEVER_INPUT", path)) return path;
  if (use == LOOK && !matches("ORECART_SEEMS_TO_EXIST", path)) return path;
  snprintf(other, sizeof other, "%s/input.txt", getenv("HOME"));
  return other;
}

#define WEAK __attribute__((weak))

#define OPEN(name)                                                                                  \
  WEAK int name(const char *path, int flags, ...) {                                                 \
    va_list rest;                                                                                   \
    va_start(rest, flags);                                                                          \
    int mode = va_arg(rest, int);                                                                   \
    va_end(rest);                                                                                   \
    return openat(AT_FDCWD, chosen(path, flags & (O_CREAT | O_WRONLY) ? WRITE : READ), flags, mode); \
  }
OPEN(open)
OPEN(open64)

#define FOPEN(name)                                                   \
  WEAK FILE *name(const char *path, const char *mode) {               \
    FILE *(*real)(const char *, const char *) = dlsym(RTLD_NEXT, #name); \
    return real(chosen(path, *mode == 'r' ? READ : WRITE), mode);     \
  }
FOPEN(fopen)
FOPEN(fopen64)

WEAK FILE *freopen(const char *path, const char *mode, FILE *stream) {
  FILE *(*real)(const char *, const char *, FILE *) = dlsym(RTLD_NEXT, "freopen");
  return real(chosen(path, *mode == 'r' ? READ : WRITE), mode, stream);
}

WEAK int access(const char *path, int mode) { return faccessat(AT_FDCWD, chosen(path, LOOK), mode, 0); }

WEAK int stat(const char *path, struct stat *result) { return fstatat(AT_FDCWD, chosen(path, LOOK), result, 0); }

WEAK int statx(int folder, const char *path, int flags, unsigned mask, struct statx *result) {
  return syscall(SYS_statx, folder, folder == AT_FDCWD ? chosen(path, LOOK) : path, flags, mask, result);
}

/* A sleep may be a wait for another thread or process, and is then kept. A folder of one task has three links. */
static int skips_sleep(void) {
  struct stat tasks;
  siginfo_t child;
  return getenv("ORECART_SKIPS_SLEEP") && getpid() == main_process &&
         fstatat(AT_FDCWD, "/proc/self/task", &tasks, 0) == 0 && tasks.st_nlink == 3 &&
         waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) != 0;
}

WEAK int clock_nanosleep(clockid_t clock, int flags, const struct timespec *time, struct timespec *left) {
  return skips_sleep() || syscall(SYS_clock_nanosleep, clock, flags, time, left) == 0 ? 0 : errno;
}

WEAK int nanosleep(const struct timespec *time, struct timespec *left) {
  return skips_sleep() ? 0 : syscall(SYS_clock_nanosleep, CLOCK_REALTIME, 0, time, left);
}

WEAK int usleep(useconds_t time) { return nanosleep(&(struct timespec){time / 1000000, time % 1000000 * 1000}, NULL); }

WEAK unsigned sleep(unsigned time) { return nanosleep(&(struct timespec){time, 0}, NULL) == 0 ? 0 : 1; }

#endif

static void leave_for_want_of_memory(void) {
  static const char message[] = "\norecart: out of memory\n";
  _exit(syscall(SYS_write, 2, message, sizeof message - 1) < 0 ? 2 : 1);
}

/* A quick program can pass the limit and end between two of the judge's looks at it. */
__attribute__((destructor)) static void check_memory(void) {
  struct rusage usage;
  const char *most = getenv("ORECART_MOST_KIB");
  if (most && getrusage(RUSAGE_SELF, &usage) == 0 && usage.ru_maxrss > atol(most)) leave_for_want_of_memory();
}

/* Memory that was refused is usually used all the same. Any other bad address ends the program as it would have. */
static void on_bad_address(int number) {
  if (errno == ENOMEM) leave_for_want_of_memory();
  check_memory();
  raise(number);
}

static void watch_for_bad_addresses(void) {
  static char stack[1 << 16];
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  sigaction(SIGSEGV, &(struct sigaction){.sa_handler = on_bad_address, .sa_flags = SA_ONSTACK | SA_RESETHAND}, NULL);
}

/* The linker's option --wrap=main calls the solution's own main by this name, and starts __wrap_main instead. */
int __real_main(int count, char **arguments, char **environment);

static int main_count;
static char **main_arguments;

static void run_main(void) { exit(__real_main(main_count, main_arguments, environ)); }

int __wrap_main(int count, char **arguments) {
  if (getenv("ORECART_FLUSHES_LINES")) setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  watch_for_bad_addresses();
  main_process = getpid();
  main_count = count;
  main_arguments = arguments;
  /* With MAP_GROWSDOWN the kernel knows it for a stack, and leaves it out of the limit on data. */
  int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_GROWSDOWN;
  char *guard = mmap(NULL, GUARD_BYTES + STACK_BYTES, PROT_NONE, flags, -1, 0);
  ucontext_t context;
  if (guard == MAP_FAILED || mprotect(guard + GUARD_BYTES, STACK_BYTES, PROT_READ | PROT_WRITE) != 0 ||
      getcontext(&context) != 0) {
    perror("cannot make a stack");
    return 1;
  }
  context.uc_stack = (stack_t){.ss_sp = guard + GUARD_BYTES, .ss_size = STACK_BYTES};
  context.uc_link = NULL;
  makecontext(&context, run_main, 0);
  return setcontext(&context);
}
