// Catch2's side of report.h, for its versions 2 and 3.
#define CATCH_CONFIG_RUNNER
#define CATCH_CONFIG_NO_POSIX_SIGNALS  // A crash is for the suite to explain.
#define CATCH_AMALGAMATED_CUSTOM_MAIN
#include "parlor_catch2.h"
#include "report.h"
#if __has_include(<own_copy/catch_amalgamated.cpp>)
#include <own_copy/catch_amalgamated.cpp>
#endif

#ifdef PARLOR_CATCH2_LIBRARY
// The library was compiled to catch signals. These take the place of that part of it.
Catch::FatalConditionHandler::FatalConditionHandler() = default;
Catch::FatalConditionHandler::~FatalConditionHandler() = default;
void Catch::FatalConditionHandler::engage_platform() {}
void Catch::FatalConditionHandler::disengage_platform() noexcept {}
#endif

namespace {

using parlor_runtime::Report;

void sayWhy(const Catch::AssertionStats& stats) {
  const Catch::AssertionResult& result = stats.assertionResult;
  if (result.isOk()) return;
  std::string text = result.hasExpression() ? result.getExpressionInMacro() : "";
  if (result.hasExpandedExpression())
    text += "\nwith expansion:\n  " + result.getExpandedExpression();
  if (result.getResultType() == Catch::ResultWas::ThrewException) text += "\nthrew an exception:";
  if (result.getResultType() == Catch::ResultWas::DidntThrowException) text += "\nthrew nothing";
  for (const Catch::MessageInfo& info : stats.infoMessages) text += "\n  " + info.message;
  Report::get().message(text);
}

#if CATCH_VERSION_MAJOR >= 3
struct Listener : Catch::EventListenerBase {
  using EventListenerBase::EventListenerBase;
  void assertionEnded(const Catch::AssertionStats& stats) override { sayWhy(stats); }
#else
struct Listener : Catch::TestEventListenerBase {
  using TestEventListenerBase::TestEventListenerBase;
  bool assertionEnded(const Catch::AssertionStats& stats) override {
    sayWhy(stats);
    return true;
  }
#endif

  void testCaseStarting(const Catch::TestCaseInfo& test) override {
    Report::get().say("start " + Report::get().tests.at(&test).name);
  }

  void testCaseEnded(const Catch::TestCaseStats& stats) override {
    const Catch::Counts& counts = stats.totals.testCases;
    Report::get().say(counts.failed > 0                        ? "fail"
                      : counts.passed + counts.failedButOk > 0 ? "pass"
                                                               : "skip");
  }
};

// The N of a tag [weight=N], or 1.
std::string weightOf(const Catch::TestCaseInfo& test) {
  const std::string tags = test.tagsAsString();
  const std::string label = "[weight=";
  const size_t at = tags.find(label);
  if (at == std::string::npos) return "1";
  return tags.substr(at + label.size(), tags.find(']', at) - at - label.size());
}

// Its filters ignore letter case, and cannot spell every name. So the tests to run get a tag.
void tagAsChosen(const Catch::TestCaseInfo& test) {
#if CATCH_VERSION_MAJOR >= 3
  const_cast<Catch::TestCaseInfo&>(test).tags.emplace_back(Catch::StringRef("parlor_chosen"));
#else
  const_cast<Catch::TestCaseInfo&>(test).lcaseTags.emplace_back("parlor_chosen");
#endif
}

}  // namespace

CATCH_REGISTER_LISTENER(Listener)

int main() {
  Report& report = Report::get();
  Catch::Session session;
  const std::string filter = report.filter().empty() ? "~[.]" : report.filter();
  session.configData().testsOrTags = {report.isListing() ? filter : "[parlor_chosen]"};
  session.configData().runOrder = {};  // As they are declared.
  const Catch::Config& config = session.config();
  std::vector<const Catch::TestCaseInfo*> all;
  for (const auto& test : Catch::getAllTestCasesSorted(config))
    all.push_back(&test.getTestCaseInfo());
  for (const Catch::TestCaseInfo* test : all) {
    report.tests.add(test, test->name, static_cast<std::string>(test->className),
                     static_cast<int>(test->lineInfo.line));
  }
  report.tests.giveNames();
  if (report.isListing()) {
    for (const Catch::TestCaseInfo* test : all) {
      if (!config.testSpec().matches(*test)) continue;
      report.list(report.tests.at(test));
      report.say("weight " + weightOf(*test));
    }
    return 0;
  }
  for (const Catch::TestCaseInfo* test : all) {
    if (!report.leavesOut(report.tests.at(test))) tagAsChosen(*test);
  }
  return session.run() == 0 ? 0 : 1;
}
