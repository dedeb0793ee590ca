// Check's side of report.h.
#include <cstdlib>
#include <list>

#include "report.h"

// Last, since its macro `fail` would spoil the standard headers.
#include <check.h>

using parlor_runtime::Report;

namespace {

const char* chosenCase = nullptr;  // Its name, until its test has run.
bool needsFork = false;            // That test is to end by a signal or a status.

std::map<const TCase*, std::string>& namesOfCases() {
  static std::map<const TCase*, std::string> names;
  return names;
}

}  // namespace

extern "C" {

decltype(tcase_create) __real_tcase_create;
decltype(_tcase_add_test) __real__tcase_add_test;
decltype(srunner_run_tagged) __real_srunner_run_tagged;

TCase* __wrap_tcase_create(const char* name) {
  // Numbered, since two cases may have one name and only one is to run. Check keeps the pointer.
  static std::list<std::string> names;
  names.push_back(std::to_string(names.size()) + " " + name);
  TCase* const made = __real_tcase_create(names.back().c_str());
  namesOfCases()[made] = names.back();
  return made;
}

void __wrap__tcase_add_test(TCase* group, const TTest* test, int signal, int status, int start,
                            int end) {
  if (!Report::get().starts(test->name)) return;
  chosenCase = namesOfCases()[group].c_str();
  needsFork = signal != 0 || status != 0;
  __real__tcase_add_test(group, test, signal, status, start, end);
}

void __wrap_srunner_run_all(SRunner* runner, print_output /*mode*/) {
  if (chosenCase == nullptr) return;
  srunner_set_fork_status(runner, needsFork ? CK_FORK : CK_NOFORK);
  __real_srunner_run_tagged(runner, nullptr, chosenCase, nullptr, nullptr, CK_SILENT);
  const int failures = srunner_ntests_failed(runner);
  if (srunner_ntests_run(runner) + failures == 0) return;  // It is another runner's.
  chosenCase = nullptr;
  Report::endOutput();
  if (failures > 0) {
    TestResult** const results = srunner_failures(runner);
    const char* const file = tr_lfile(results[0]);
    Report::get().message(std::string(file != nullptr ? file : "") + ":" +
                          std::to_string(tr_lno(results[0])) + ": " + tr_msg(results[0]));
    std::free(results);
  }
  Report::get().say(failures > 0 ? "fail" : "pass");
}

void __wrap_srunner_run(SRunner* runner, const char*, const char*, print_output mode) {
  __wrap_srunner_run_all(runner, mode);
}

void __wrap_srunner_run_tagged(SRunner* runner, const char*, const char*, const char*, const char*,
                               print_output mode) {
  __wrap_srunner_run_all(runner, mode);
}
}
