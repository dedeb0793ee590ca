// Linked into students' programs, like shim.c. It gives each run a /tmp of its own, and notes each
// path outside the run's folder that could not be used. It guards nothing: the sandbox does.
//
// PARLOR_TMP names a folder beside the program's, which stands for /tmp. The paths go in its file
// `.refused`. PARLOR_BEGAN names a file to make there, as a sign that a sanitizer got this far.
// PARLOR_START_IN names a folder below the program's own, in which it starts.
//
// Every definition is weak, and calls only functions that are not defined here.
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <semaphore.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#define WEAK __attribute__((weak))

FILE* _IO_fopen(const char* path, const char* mode);  // glibc's other name for fopen.
WEAK void parlor_unopened(const char* path);          // See watch_files.c.

enum { kMostNotes = 50 };

static char home[PATH_MAX];       // Where the program started.
static char scratch[PATH_MAX];    // The folder of /tmp that holds that, if one does.
static char temporary[PATH_MAX];  // Empty if /tmp is left as it is.

static int openFile(int folder, const char* path, int flags, int mode) {
  return (int)syscall(SYS_openat, folder, path, flags, mode);
}

static const char* inTemporary(const char* name, char* room) {
  return snprintf(room, PATH_MAX, "%s/%s", temporary, name) < PATH_MAX ? room : "";
}

static void addLine(const char* file, const char* line) {
  const int list = openFile(AT_FDCWD, inTemporary(file, (char[PATH_MAX]){0}),
                            O_WRONLY | O_CREAT | O_APPEND, 0600);
  dprintf(list, "%.300s\n", line);
  syscall(SYS_close, list);
}

__attribute__((constructor(101))) static void findFolders(void) {
  const char* name = getenv("PARLOR_TMP");
  if (name == NULL || getcwd(home, sizeof home) == NULL) return;
  snprintf(temporary, PATH_MAX, "%.*s/%s", (int)(strrchr(home, '/') - home), home, name);
  if (strncmp(home, "/tmp/", 5) == 0) memcpy(scratch, home, strchrnul(home + 5, '/') - home);
  if (getenv("PARLOR_BEGAN") != NULL) addLine(getenv("PARLOR_BEGAN"), "");
  if (getenv("PARLOR_START_IN") != NULL) syscall(SYS_chdir, getenv("PARLOR_START_IN"));
}

static int isBelow(const char* path, const char* folder) {
  const size_t length = strlen(folder);
  return length > 0 && strncmp(path, folder, length) == 0 &&
         (path[length] == '/' || path[length] == '\0');
}

static const char* moved(const char* path, char* room) {
  if (path == NULL || !*temporary || !isBelow(path, "/tmp") || isBelow(path, scratch)) return path;
  return inTemporary(path + 4, room);
}

#define MOVED(path) moved(path, (char[PATH_MAX]){0})

// Whether the call that has just failed did so for being outside. In a private view of the files,
// what is outside does not exist.
static int wasRefused(const char* path) {
  if (errno != EACCES && errno != EXDEV && errno != EROFS && (errno != ENOENT || *path != '/'))
    return 0;
  char here[PATH_MAX];
  const char* start = *path == '/' ? path : getcwd(here, sizeof here);
  // The sanitizers and the test frameworks look for files in the last three.
  const char* const allowed[] = {home, temporary, "/tmp", "/usr/lib", "/lib", "/proc/self"};
  for (size_t i = 0; start != NULL && i < sizeof allowed / sizeof *allowed; ++i) {
    if (isBelow(start, allowed[i])) return strstr(path, "..") != NULL;
  }
  return 1;
}

// Passes on a call's result.
static int noted(long result, const char* path) {
  static int notes;
  const int error = errno;
  if (result < 0 && error != EFAULT && path != NULL && *temporary && wasRefused(path) &&
      notes++ < kMostNotes)
    addLine(".refused", path);
  errno = error;
  return (int)result;
}

static int opened(int result, const char* path) {
  if (result < 0 && path != NULL && parlor_unopened != NULL) parlor_unopened(path);
  return noted(result, path);
}

// Without /proc, the standard streams have no names. -1 for any other failure.
static int copyOfStream(const char* path) {
  const char* const names[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
  for (int i = 0; errno == ENOENT && i < 3; ++i) {
    if (strcmp(path, names[i]) == 0) return (int)syscall(SYS_dup, i);
  }
  return -1;
}

static int openPath(int folder, const char* path, int flags, int mode) {
  const int file = openFile(folder, MOVED(path), flags, mode);
  return opened(file >= 0 ? file : copyOfStream(path), path);
}

static FILE* openStream(const char* path, const char* mode) {
  FILE* file = _IO_fopen(MOVED(path), mode);
  const int stream = file == NULL ? copyOfStream(path) : -1;
  if (stream >= 0) file = fdopen(stream, mode);
  opened(file == NULL ? -1 : 0, path);
  return file;
}

WEAK FILE* fopen(const char* path, const char* mode) { return openStream(path, mode); }
WEAK FILE* fopen64(const char* path, const char* mode) { return openStream(path, mode); }

WEAK FILE* freopen(const char* path, const char* mode, FILE* stream) {
  FILE* file = freopen64(MOVED(path), mode, stream);
  opened(file == NULL ? -1 : 0, path);
  return file;
}

WEAK int open(const char* path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  const int mode = __OPEN_NEEDS_MODE(flags) ? va_arg(rest, int) : 0;
  va_end(rest);
  return openPath(AT_FDCWD, path, flags, mode);
}

WEAK int openat(int folder, const char* path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  const int mode = __OPEN_NEEDS_MODE(flags) ? va_arg(rest, int) : 0;
  va_end(rest);
  return openPath(folder, path, flags, mode);
}

WEAK int creat(const char* path, mode_t mode) {
  return openPath(AT_FDCWD, path, O_WRONLY | O_CREAT | O_TRUNC, (int)mode);
}

WEAK DIR* opendir(const char* path) {
  const int folder = openFile(AT_FDCWD, MOVED(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  return noted(folder, path) < 0 ? NULL : fdopendir(folder);
}

// The call of this name is refused, since Landlock covers it only from Linux 6.2.
WEAK int truncate(const char* path, off_t size) {
  const int file = noted(openFile(AT_FDCWD, MOVED(path), O_WRONLY | O_NONBLOCK, 0), path);
  if (file < 0) return -1;
  const int result = ftruncate(file, size);
  syscall(SYS_close, file);
  return result;
}

static int removePath(int folder, const char* path, int flags) {
  return noted(syscall(SYS_unlinkat, folder, MOVED(path), flags), path);
}

WEAK int unlinkat(int folder, const char* path, int flags) {
  return removePath(folder, path, flags);
}
WEAK int unlink(const char* path) { return removePath(AT_FDCWD, path, 0); }
WEAK int rmdir(const char* path) { return removePath(AT_FDCWD, path, AT_REMOVEDIR); }

WEAK int remove(const char* path) {
  if (removePath(AT_FDCWD, path, 0) == 0) return 0;
  return errno == EISDIR ? removePath(AT_FDCWD, path, AT_REMOVEDIR) : -1;
}

WEAK int rename(const char* from, const char* to) {
  return noted(noted(renameat(AT_FDCWD, MOVED(from), AT_FDCWD, MOVED(to)), from), to);
}

WEAK int link(const char* from, const char* to) {
  return noted(noted(linkat(AT_FDCWD, MOVED(from), AT_FDCWD, MOVED(to), 0), from), to);
}

WEAK int symlink(const char* target, const char* path) {
  return noted(symlinkat(MOVED(target), AT_FDCWD, MOVED(path)), path);
}

WEAK ssize_t readlink(const char* path, char* target, size_t size) {
  return noted(readlinkat(AT_FDCWD, MOVED(path), target, size), path);
}

WEAK char* realpath(const char* path, char* room) {
  char* real = canonicalize_file_name(MOVED(path));
  if (real == NULL || room == NULL) return real;
  snprintf(room, PATH_MAX, "%s", real);
  free(real);
  return room;
}

WEAK int mkdir(const char* path, mode_t mode) {
  return noted(mkdirat(AT_FDCWD, MOVED(path), mode), path);
}

WEAK int mkfifo(const char* path, mode_t mode) {
  return noted(mkfifoat(AT_FDCWD, MOVED(path), mode), path);
}

WEAK int chdir(const char* path) { return noted(syscall(SYS_chdir, MOVED(path)), path); }

WEAK int access(const char* path, int mode) {
  return noted(faccessat(AT_FDCWD, MOVED(path), mode, 0), path);
}

WEAK int stat(const char* path, struct stat* status) {
  return noted(fstatat(AT_FDCWD, MOVED(path), status, 0), path);
}

WEAK int lstat(const char* path, struct stat* status) {
  return noted(fstatat(AT_FDCWD, MOVED(path), status, AT_SYMLINK_NOFOLLOW), path);
}

WEAK int chmod(const char* path, mode_t mode) {
  return noted(syscall(SYS_fchmodat, AT_FDCWD, MOVED(path), mode), path);
}

WEAK int fchmodat(int folder, const char* path, mode_t mode, int flags) {
  (void)flags;  // The system call has none.
  return noted(syscall(SYS_fchmodat, folder, MOVED(path), mode), path);
}

WEAK int utimensat(int folder, const char* path, const struct timespec times[2], int flags) {
  return noted(syscall(SYS_utimensat, folder, MOVED(path), times, flags), path);
}

// These put their files in the program's own folder, where its children find them too.
static int makeUnique(char* name, int suffixLength, int flags) {
  if (strncmp(name, "/tmp/", 5) == 0 && strchr(name + 5, '/') == NULL) memcpy(name, "././/", 5);
  char room[PATH_MAX];
  char* const real = (char*)moved(name, room);
  const int file = mkostemps(real, suffixLength, flags);
  if (file >= 0 && real != name) strcpy(strrchr(name, '/'), strrchr(real, '/'));
  return noted(file, name);
}

WEAK int mkstemp(char* name) { return makeUnique(name, 0, 0); }
WEAK int mkstemps(char* name, int suffixLength) { return makeUnique(name, suffixLength, 0); }
WEAK int mkostemp(char* name, int flags) { return makeUnique(name, 0, flags); }

WEAK char* mkdtemp(char* name) {
  const int file = makeUnique(name, 0, 0);
  if (file < 0) return NULL;
  syscall(SYS_close, file);
  removePath(AT_FDCWD, name, 0);
  return mkdirat(AT_FDCWD, MOVED(name), 0700) == 0 ? name : NULL;
}

WEAK FILE* tmpfile(void) {
  char name[] = "/tmp/./tmp-XXXXXX";
  const int file = makeUnique(name, 0, 0);
  removePath(AT_FDCWD, name, 0);
  return fdopen(file, "w+");
}

// Shared memory and named semaphores are files in the run's /tmp, not in /dev/shm.
static const char* sharedFile(const char* kind, const char* name, char* room) {
  snprintf(room, PATH_MAX, "/tmp/%s.%s", kind, name + strspn(name, "/"));
  return room;
}

#define SHARED(kind, name) MOVED(sharedFile(kind, name, (char[PATH_MAX]){0}))

WEAK int shm_open(const char* name, int flags, mode_t mode) {
  return openFile(AT_FDCWD, SHARED("shm", name), flags | O_CLOEXEC, (int)mode);
}

WEAK int shm_unlink(const char* name) { return removePath(AT_FDCWD, SHARED("shm", name), 0); }

WEAK sem_t* sem_open(const char* name, int flags, ...) {
  const int file =
      openFile(AT_FDCWD, SHARED("sem", name), O_RDWR | (flags & (O_CREAT | O_EXCL)), 0600);
  if (file < 0) return SEM_FAILED;
  syscall(SYS_flock, file, LOCK_EX);  // So that just one process sets it up.
  const int isNew = (flags & O_CREAT) != 0 && lseek(file, 0, SEEK_END) == 0;
  sem_t* shared = MAP_FAILED;
  if (ftruncate(file, sizeof(sem_t)) == 0)
    shared = mmap(NULL, sizeof(sem_t), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  if (isNew && shared != MAP_FAILED) {
    va_list rest;
    va_start(rest, flags);
    (void)va_arg(rest, mode_t);
    sem_init(shared, 1, va_arg(rest, unsigned));
    va_end(rest);
  }
  syscall(SYS_flock, file, LOCK_UN);
  syscall(SYS_close, file);
  return shared == MAP_FAILED ? SEM_FAILED : shared;
}

WEAK int sem_close(sem_t* shared) { return munmap(shared, sizeof *shared); }
WEAK int sem_unlink(const char* name) { return removePath(AT_FDCWD, SHARED("sem", name), 0); }
