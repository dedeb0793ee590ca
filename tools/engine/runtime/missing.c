// Stands in for what a test needs and the student has not written, so that the other tests can run.
// A test that reaches such a gap ends at once, and leaves the gap's number in the file `.missing`.
//
// The engine appends a line for each missing symbol, which puts it at its own place in parlor_void.
// No access is allowed there, so a call and a read of a variable are both caught.
//
// With PARLOR_CARRY_ON, where one run holds all the tests, a gap does nothing but print a line:
// "#parlor-cut N" for a function that was cut out of the tests, "#parlor-missing N" for a call.
#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

enum { kVoidSize = 1 << 20, kGapSize = 256, kLargestPage = 1 << 16 };

__attribute__((aligned(kLargestPage))) char parlor_void[kVoidSize] = {0};

static struct sigaction earlier;

#if defined(__x86_64__)
#define NEXT_INSTRUCTION(machine) (machine).gregs[REG_RIP]
#else
#define NEXT_INSTRUCTION(machine) (machine).pc
#endif

static int calledGap;

static void endAt(int gap) {
  FILE* file = fopen(".missing", "w");
  if (file != NULL) {
    fprintf(file, "%d", gap);
    fclose(file);
  }
  _exit(1);
}

void parlor_missing(int gap) {
  if (getenv("PARLOR_CARRY_ON") == NULL) endAt(gap);
  printf("\n#parlor-cut %d\n", gap);
}

static long standIn(void) {
  printf("\n#parlor-missing %d\n", calledGap);
  return 0;
}

static void onFault(int number, siginfo_t* info, void* context) {
  const char* address = info->si_addr;
  if (address >= parlor_void && address < parlor_void + kVoidSize) {
    mcontext_t* machine = &((ucontext_t*)context)->uc_mcontext;
    calledGap = (int)(address - parlor_void) / kGapSize;
    const int isCall = (long)NEXT_INSTRUCTION(*machine) == (long)address;
    if (!isCall || getenv("PARLOR_CARRY_ON") == NULL) endAt(calledGap);
    NEXT_INSTRUCTION(*machine) = (long)standIn;
    return;
  }
  sigaction(number, &earlier, NULL);  // Any other fault now happens again, as it would have.
}

__attribute__((constructor(102))) static void closeTheVoid(void) {
  const struct sigaction action = {.sa_sigaction = onFault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  sigaction(SIGSEGV, &action, &earlier);
  mprotect(parlor_void, kVoidSize, PROT_NONE);
}
