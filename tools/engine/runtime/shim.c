// Linked into students' programs to make each run repeatable and quick.
//
// PARLOR_SEED decides the clocks, the process id and the system's sources of chance. With
// PARLOR_PIN_RAND=1 it decides rand() too, and srand() does nothing. PARLOR_START_TIME, in seconds
// since 1970, sets the date. Time is virtual: a sleep moves it on at once, and each reading ticks
// it, so that a busy wait ends.
//
// PARLOR_REAL holds a letter for each thing that is left as it is: w for waits and the clocks that
// they go by, t for time() and clock(), p for processes.
//
// Every definition is weak, so a student's own `sleep` or `time` wins. For that reason none calls
// another. This must stay one plain object: from an archive the linker would take none of it.
#define _GNU_SOURCE
#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define WEAK __attribute__((weak))

static const int64_t kSecond = 1000000000;
static const int64_t kTick = 1000000;

static uint64_t state;
static int pinned;
static int realWaits;
static int realTime;
static int realProcesses;
static int processId;
static int64_t bootTime;  // Seconds since 1970. In the past, so that the kernel's timed waits end.
static int64_t now;       // Nanoseconds since then.

// SplitMix64, so that neighbouring seeds give unrelated runs.
static uint64_t nextBits(void) {
  uint64_t bits = state += 0x9E3779B97F4A7C15U;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31;
}

// What a program printed before it crashed would otherwise be lost in its buffer.
static void flushOutput(void) { fflush_unlocked(stdout); }

static void flushAndDie(int number) {
  flushOutput();
  raise(number);
}

WEAK void __sanitizer_set_death_callback(void (*callback)(void));

static void flushOnCrash(void) {
  if (__sanitizer_set_death_callback != NULL) {
    __sanitizer_set_death_callback(flushOutput);
    return;
  }
  static char spareStack[1 << 16];  // For when the stack itself has run out.
  const stack_t stack = {.ss_sp = spareStack, .ss_size = sizeof spareStack};
  sigaltstack(&stack, NULL);
  const struct sigaction action = {.sa_handler = flushAndDie,
                                   .sa_flags = SA_RESETHAND | SA_NODEFER | SA_ONSTACK};
  sigaction(SIGSEGV, &action, NULL);
  sigaction(SIGFPE, &action, NULL);
  sigaction(SIGABRT, &action, NULL);
}

// Runs before the program's own global variables are made.
__attribute__((constructor(101))) static void start(int argc, char** argv) {
  // The program's real path differs from run to run, and usage messages print it.
  if (getenv("PARLOR_NAME") != NULL && argc > 0)
    argv[0] = program_invocation_short_name = getenv("PARLOR_NAME");
  const char* seed = getenv("PARLOR_SEED");
  const char* real = getenv("PARLOR_REAL");
  realWaits = real != NULL && strchr(real, 'w') != NULL;
  realTime = real != NULL && strchr(real, 't') != NULL;
  realProcesses = real != NULL && strchr(real, 'p') != NULL;
  flushOnCrash();
  const char* pin = getenv("PARLOR_PIN_RAND");
  state = seed != NULL ? strtoull(seed, NULL, 10) : 0;
  pinned = pin != NULL && pin[0] == '1';
  processId = (int)(1000 + nextBits() % 30000);
  bootTime = (int64_t)(1000000000 + nextBits() % 600000000);
  const char* date = getenv("PARLOR_START_TIME");
  if (date != NULL) bootTime = strtoll(date, NULL, 10);
  now = (int64_t)(nextBits() % (kSecond / 2));
  if (pinned) srandom((unsigned)nextBits());
}

static int64_t readClock(void) { return now += kTick; }

static int64_t readRealClock(clockid_t id) {
  struct timespec result = {0, 0};
  syscall(SYS_clock_gettime, id, &result);
  return result.tv_sec * kSecond + result.tv_nsec;
}

// In nanoseconds.
static int64_t readTime(clockid_t id, int real) {
  if (real) return readRealClock(id);
  return readClock() + (id == CLOCK_REALTIME ? bootTime * kSecond : 0);
}

static struct timespec asTimespec(int64_t time) {
  return (struct timespec){time / kSecond, time % kSecond};
}

static int pass(struct timespec span, struct timespec* left) {
  if (realWaits) return (int)syscall(SYS_nanosleep, &span, left);
  now += span.tv_sec * kSecond + span.tv_nsec;
  return 0;
}

static void fill(void* buffer, size_t size) {
  for (size_t i = 0; i < size; ++i) ((unsigned char*)buffer)[i] = (unsigned char)nextBits();
}

WEAK void srand(unsigned seed) {
  if (!pinned) srandom(seed);
}

WEAK time_t time(time_t* result) {
  const time_t seconds = readTime(CLOCK_REALTIME, realTime) / kSecond;
  if (result != NULL) *result = seconds;
  return seconds;
}

WEAK clock_t clock(void) {
  return readTime(CLOCK_PROCESS_CPUTIME_ID, realTime) / (kSecond / CLOCKS_PER_SEC);
}

WEAK int clock_gettime(clockid_t id, struct timespec* result) {
  *result = asTimespec(readTime(id, realWaits));
  return 0;
}

WEAK int timespec_get(struct timespec* result, int base) {
  *result = asTimespec(readTime(CLOCK_REALTIME, realWaits));
  return base;
}

WEAK int gettimeofday(struct timeval* restrict result, void* restrict zone) {
  (void)zone;
  const struct timespec time = asTimespec(readTime(CLOCK_REALTIME, realWaits));
  *result = (struct timeval){time.tv_sec, time.tv_nsec / 1000};
  return 0;
}

WEAK unsigned sleep(unsigned seconds) {
  struct timespec left = {0, 0};
  return pass(asTimespec(seconds * kSecond), &left) == 0 ? 0 : (unsigned)left.tv_sec;
}

WEAK int usleep(useconds_t microseconds) {
  return pass(asTimespec(microseconds * (kSecond / 1000000)), NULL);
}

WEAK int nanosleep(const struct timespec* span, struct timespec* left) { return pass(*span, left); }

WEAK int thrd_sleep(const struct timespec* span, struct timespec* left) {
  return pass(*span, left);
}

WEAK pid_t getpid(void) { return realProcesses ? (pid_t)syscall(SYS_getpid) : processId; }

// The id that getpid() gave stands for this process.
WEAK int kill(pid_t target, int number) {
  const int isOwn = !realProcesses && target == processId;
  return (int)syscall(SYS_kill, isOwn ? syscall(SYS_getpid) : target, number);
}

WEAK ssize_t getrandom(void* buffer, size_t size, unsigned flags) {
  (void)flags;
  fill(buffer, size);
  return (ssize_t)size;
}

WEAK int getentropy(void* buffer, size_t size) {
  fill(buffer, size);
  return 0;
}

WEAK uint32_t arc4random(void) { return (uint32_t)nextBits(); }

WEAK uint32_t arc4random_uniform(uint32_t bound) { return bound > 0 ? nextBits() % bound : 0; }

// std::random_device::_M_getval() of libstdc++.
WEAK unsigned _ZNSt13random_device9_M_getvalEv(void* device) {
  (void)device;
  return (unsigned)nextBits();
}

// Without processes, system("cls") and system("pause") do nothing.
WEAK int system(const char* command) {
  if (!realProcesses || command == NULL) return realProcesses;
  const pid_t child = fork();
  if (child == 0) {
    execl("/bin/sh", "sh", "-c", command, (char*)NULL);
    _exit(127);
  }
  int status = -1;
  while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}
