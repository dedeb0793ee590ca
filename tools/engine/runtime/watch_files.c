// Linked into the reference while its output is recorded. It lists in the file `.unopened` each
// file that could not be opened, since an error message about one must not become the right answer.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

// paths.c calls it.
void parlor_unopened(const char* path) {
  const int error = errno;
  const long list = syscall(SYS_openat, AT_FDCWD, ".unopened", O_WRONLY | O_CREAT | O_APPEND, 0666);
  dprintf((int)list, "%s\n", path);
  close((int)list);
  errno = error;
}
