// Linked into students' programs to make each run repeatable and quick.
//
// PARLOR_SEED decides the clocks, the process id and the system's sources of chance. With
// PARLOR_PIN_RAND=1 it decides rand() too, and srand() does nothing. PARLOR_START_TIME, in seconds
// since 1970, sets the date. Time is virtual: a sleep moves
// it on at once, and each reading ticks it, so that a busy wait ends.
//
// Every definition is weak, so a student's own `sleep` or `time` wins. For that reason none calls
// another. This must stay one plain object: from an archive the linker would take none of it.
#define _GNU_SOURCE
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define WEAK __attribute__((weak))

static const int64_t kSecond = 1000000000;
static const int64_t kTick = 1000000;

static uint64_t state;
static int pinned;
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

// Runs before the program's own global variables are made.
__attribute__((constructor(101))) static void start(int argc, char** argv) {
  // The program's real path differs from run to run, and usage messages print it.
  if (getenv("PARLOR_NAME") != NULL && argc > 0)
    argv[0] = program_invocation_short_name = getenv("PARLOR_NAME");
  const char* seed = getenv("PARLOR_SEED");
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

static void fill(void* buffer, size_t size) {
  for (size_t i = 0; i < size; ++i) ((unsigned char*)buffer)[i] = (unsigned char)nextBits();
}

WEAK void srand(unsigned seed) {
  if (!pinned) srandom(seed);
}

WEAK time_t time(time_t* result) {
  const time_t seconds = bootTime + readClock() / kSecond;
  if (result != NULL) *result = seconds;
  return seconds;
}

WEAK clock_t clock(void) { return readClock() / (kSecond / CLOCKS_PER_SEC); }

static void readTime(struct timespec* result, int sinceEpoch) {
  result->tv_nsec = readClock() % kSecond;
  result->tv_sec = (sinceEpoch ? bootTime : 0) + now / kSecond;
}

WEAK int clock_gettime(clockid_t id, struct timespec* result) {
  readTime(result, id == CLOCK_REALTIME);
  return 0;
}

WEAK int timespec_get(struct timespec* result, int base) {
  readTime(result, 1);
  return base;
}

WEAK int gettimeofday(struct timeval* restrict result, void* restrict zone) {
  (void)zone;
  result->tv_usec = readClock() % kSecond / 1000;
  result->tv_sec = bootTime + now / kSecond;
  return 0;
}

WEAK unsigned sleep(unsigned seconds) {
  now += seconds * kSecond;
  return 0;
}

WEAK int usleep(useconds_t microseconds) {
  now += microseconds * (kSecond / 1000000);
  return 0;
}

static int pass(const struct timespec* span) {
  now += span->tv_sec * kSecond + span->tv_nsec;
  return 0;
}

WEAK int nanosleep(const struct timespec* span, struct timespec* left) {
  (void)left;
  return pass(span);
}

WEAK int thrd_sleep(const struct timespec* span, struct timespec* left) {
  (void)left;
  return pass(span);
}

WEAK pid_t getpid(void) { return processId; }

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

// The library's own would use /tmp, which the sandbox closes.
WEAK FILE* tmpfile(void) {
  char name[] = "tmp-XXXXXX";
  const int file = mkstemp(name);
  unlink(name);
  return fdopen(file, "w+");
}

// system("cls") and system("pause") do nothing.
WEAK int system(const char* command) {
  (void)command;
  return 0;
}
