// doctest's side of report.h.
#define DOCTEST_CONFIG_IMPLEMENT
#define DOCTEST_CONFIG_NO_POSIX_SIGNALS  // A crash is for the suite to explain.
#include "parlor_doctest.h"
#include "report.h"

namespace {

using parlor_runtime::Report;

struct Reporter : doctest::IReporter {
  explicit Reporter(const doctest::ContextOptions&) {}

  void report_query(const doctest::QueryData& query) override {
    for (unsigned i = 0; i < query.num_data; ++i)
      Report::get().list(Report::get().tests.at(query.data[i]));
  }

  void test_case_start(const doctest::TestCaseData& test) override {
    Report::get().say("start " + Report::get().tests.at(&test).name);
  }

  void test_case_end(const doctest::CurrentTestCaseStats& stats) override {
    Report::get().say(stats.testCaseSuccess ? "pass" : "fail");
  }

  void test_case_exception(const doctest::TestCaseException& exception) override {
    Report::get().message(std::string("It threw an exception: ") + exception.error_string.c_str());
  }

  void log_assert(const doctest::AssertData& data) override {
    if (!data.m_failed) return;
    std::string text = std::string(doctest::assertString(data.m_at)) + "( " + data.m_expr + " )";
    if (data.m_decomp.size() > 0) text += std::string("\nwith values:\n  ") + data.m_decomp.c_str();
    if (data.m_threw) text += std::string("\nthrew an exception:\n  ") + data.m_exception.c_str();
    for (int i = 0; i < get_num_active_contexts(); ++i) {
      std::ostringstream context;
      get_active_contexts()[i]->stringify(&context);
      text += "\n  " + context.str();
    }
    Report::get().message(text);
  }

  void log_message(const doctest::MessageData& data) override {
    Report::get().message(data.m_string.c_str());
  }

  void test_run_start() override {}
  void test_run_end(const doctest::TestRunStats&) override {}
  void test_case_reenter(const doctest::TestCaseData&) override {}
  void test_case_skipped(const doctest::TestCaseData&) override {}
  void subcase_start(const doctest::SubcaseSignature&) override {}
  void subcase_end() override {}
};

}  // namespace

DOCTEST_REGISTER_REPORTER("parlor", 1, Reporter);

int main(int argc, char** argv) {
  Report& report = Report::get();
  std::vector<const char*> arguments(argv, argv + argc);
  if (report.isListing()) arguments.push_back("--list-test-cases");  // setOption() ignores it.
  doctest::Context context(static_cast<int>(arguments.size()), arguments.data());
  context.setOption("reporters", "parlor");
  context.setOption("case-sensitive", true);
  const auto& all = doctest::detail::getRegisteredTests();
  for (const doctest::TestCaseData& test : all)
    report.tests.add(&test, test.m_name, test.m_test_suite, static_cast<int>(test.m_line));
  report.tests.giveNames();
  // Its filters are patterns, with no way to spell a * or a ?.
  for (const doctest::TestCaseData& test : all)
    const_cast<doctest::TestCaseData&>(test).m_skip |= report.leavesOut(report.tests.at(&test));
  return context.run();
}
