// cmocka's side of report.h.
#include <csetjmp>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>

#include "report.h"

extern "C" {
#include <cmocka.h>
}

using parlor_runtime::Report;

namespace {

bool isSkipped = false;
CMUnitTest chosen;
CMFixtureFunction groupsSetUp = nullptr;
std::map<int, struct sigaction> handlers;

// cmocka catches crashes around each function that it calls, but they are for the suite to explain.
void takeCrashesBack() {
  for (const auto& handler : handlers) sigaction(handler.first, &handler.second, nullptr);
}

int setUpGroup(void** state) {
  takeCrashesBack();
  return groupsSetUp(state);
}

int setUpTest(void** state) {
  takeCrashesBack();
  return chosen.setup_func(state);
}

void runTest(void** state) {
  takeCrashesBack();
  chosen.test_func(state);
}

}  // namespace

extern "C" {

decltype(_skip) __real__skip;
decltype(_cmocka_run_group_tests) __real__cmocka_run_group_tests;

void __wrap__skip(const char* file, int line) {
  isSkipped = true;
  __real__skip(file, line);
}

int __wrap__cmocka_run_group_tests(const char* group, const CMUnitTest* tests, size_t count,
                                   CMFixtureFunction setUp, CMFixtureFunction tearDown) {
  for (size_t i = 0; i < count; ++i) {
    if (tests[i].test_func == nullptr || !Report::get().starts(tests[i].name)) continue;
    for (const int number : {SIGSEGV, SIGFPE, SIGILL, SIGBUS})
      sigaction(number, nullptr, &handlers[number]);
    chosen = tests[i];
    groupsSetUp = setUp;
    CMUnitTest test = chosen;
    test.test_func = runTest;
    if (test.setup_func != nullptr) test.setup_func = setUpTest;
    const int failures = __real__cmocka_run_group_tests(
        group, &test, 1, setUp != nullptr ? setUpGroup : nullptr, tearDown);
    Report::get().say(failures != 0 ? "fail" : isSkipped ? "skip" : "pass");
  }
  return 0;  // So that a main which stops at a failed group goes on to the next.
}
}
