// Unity's side of report.h. It needs no header of Unity's, whose types depend on its settings.
#include "report.h"

using parlor_runtime::Report;
using Function = void (*)();

extern "C" {

int UnityEnd();  // Returns how many tests have failed.
void __real_UnityIgnore(const char* message, unsigned long line);
void __real_UnityDefaultTestRun(Function test, const char* name, int line);
// Only with Unity's fixtures.
[[gnu::weak]] void __real_UnityTestRunner(Function setUp, Function test, Function tearDown,
                                          const char* title, const char* group, const char* name,
                                          const char* file, unsigned line);

// Unity calls these, though a file of tests need not have them.
[[gnu::weak]] void setUp() {}
[[gnu::weak]] void tearDown() {}

static bool isIgnored = false;

static void conclude() {
  Report::endOutput();
  Report::get().say(UnityEnd() > 0 ? "fail" : isIgnored ? "skip" : "pass");
}

void __wrap_UnityIgnore(const char* message, unsigned long line) {
  isIgnored = true;
  __real_UnityIgnore(message, line);
}

void __wrap_UnityDefaultTestRun(Function test, const char* name, int line) {
  if (!Report::get().starts(name)) return;
  __real_UnityDefaultTestRun(test, name, line);
  conclude();
}

void __wrap_UnityTestRunner(Function before, Function test, Function after, const char* title,
                            const char* group, const char* name, const char* file, unsigned line) {
  if (!Report::get().starts(name)) return;
  __real_UnityTestRunner(before, test, after, title, group, name, file, line);
  conclude();
}
}
