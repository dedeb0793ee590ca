// The side of report.h for a file of tests that has its own main. The test passes if that returns
// 0, or if the tests themselves call exit(0). In their objects that call has been renamed to `xit`,
// so an exit() in the student's code is told apart and reports nothing.
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdlib>

#include "report.h"

using parlor_runtime::Report;

namespace {

long firstProcess = 0;  // Some frameworks fork for each test.

int conclude(int status) {
  if (syscall(SYS_getpid) == firstProcess) Report::get().say(status == 0 ? "pass" : "fail");
  return status;
}

}  // namespace

extern "C" {

int __real_main(int argc, char** argv, char** environment);

int __wrap_main(int argc, char** argv, char** environment) {
  firstProcess = syscall(SYS_getpid);
  Report::get().say("start " + Report::get().filter());
  return conclude(__real_main(argc, argv, environment));
}

[[noreturn]] void xit(int status) { std::exit(conclude(status)); }
}
