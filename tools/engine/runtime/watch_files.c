// Linked into the reference while its output is recorded. It lists in the file `.unopened` each
// file that could not be opened, since an error message about one must not become the right answer.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <linux/fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

#define WEAK __attribute__((weak))

static void note(const char* path) {
  const int error = errno;
  const long list = syscall(SYS_openat, AT_FDCWD, ".unopened", O_WRONLY | O_CREAT | O_APPEND, 0666);
  dprintf((int)list, "%s\n", path);
  close((int)list);
  errno = error;
}

static FILE* noted(FILE* file, const char* path) {
  if (file == NULL && path != NULL) note(path);
  return file;
}

static FILE* openStream(const char* path, const char* mode) {
  FILE* (*real)(const char*, const char*) = dlsym(RTLD_NEXT, "fopen");
  return noted(real(path, mode), path);
}

WEAK FILE* fopen(const char* path, const char* mode) { return openStream(path, mode); }

// std::ifstream comes here.
WEAK FILE* fopen64(const char* path, const char* mode) { return openStream(path, mode); }

WEAK FILE* freopen(const char* path, const char* mode, FILE* stream) {
  FILE* (*real)(const char*, const char*, FILE*) = dlsym(RTLD_NEXT, "freopen");
  return noted(real(path, mode, stream), path);
}

WEAK int open(const char* path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  const int mode = (flags & O_CREAT) != 0 ? va_arg(rest, int) : 0;
  va_end(rest);
  const int file = (int)syscall(SYS_openat, AT_FDCWD, path, flags, mode);
  if (file < 0) note(path);
  return file;
}
