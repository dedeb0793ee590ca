#include "tools/formats/rubric_tests.h"

#include <algorithm>

#include "tools/engine/base/pattern.h"
#include "tools/engine/base/system.h"
#include "tools/engine/compile/frameworks.h"
#include "tools/formats/shell_words.h"

namespace parlor {
namespace {

// These may stand in a task's `script`, or beside it.
const Strings kReportKeys = {"report", "score", "out_of", "passed"};

// A list, or one line as a shell would read it.
Strings argumentsIn(const Yaml& value) {
  if (!value.isText()) return value.texts();
  try {
    return splitAsShell(value.text());
  } catch (const UsageError& error) {
    value.fail(error.what());
  }
}

const std::string& patternIn(const Yaml& value) {
  const std::string& text = value.text();
  try {
    const Pattern valid(text);
  } catch (const UsageError& error) {
    value.fail(error.what());
  }
  return text;
}

void readComparison(const Yaml& value, Cases& cases) {
  // In the order of Cases::Compare, and of Cases::Scope after its first.
  static const Strings kCompares =
      splitWords("exact ignore_white_space numbers ignore_trailing_space");
  static const Strings kScopes = splitWords("contains pattern nothing");
  Strings words = kCompares;
  append(words, kScopes);
  words.emplace_back("ignore_case");
  std::set<Cases::Compare> compares;
  for (const Yaml& word : value.items()) {
    const size_t index = word.choice(words);
    if (index < kCompares.size()) {
      compares.insert(static_cast<Cases::Compare>(index));
    } else if (index + 1 == words.size()) {
      cases.ignoresCase = true;
    } else if (cases.scope == Cases::Scope::kWhole) {
      cases.scope = static_cast<Cases::Scope>(1 + index - kCompares.size());
    } else {
      word.fail("choose one of contains, pattern and nothing.");
    }
  }
  // Each of these allows all that the next does.
  for (const auto compare : {Cases::Compare::kExact, Cases::Compare::kLines, Cases::Compare::kWords,
                             Cases::Compare::kNumbers}) {
    if (compares.contains(compare)) cases.compare = compare;
  }
  if (cases.scope == Cases::Scope::kPattern && cases.compare == Cases::Compare::kNumbers)
    value.fail("a pattern has no numbers to compare. Choose [contains, numbers].");
}

Cases casesIn(const Yaml& value) {
  if (value.isText()) return {.folder = value.text()};
  value.only(splitWords("folder compare tolerance absolute_tolerance judge interactive scored"));
  Cases cases = {.folder = value.at("folder").text()};
  if (const Yaml* tolerance = value.find("absolute_tolerance")) {
    cases.compare = Cases::Compare::kNumbers;
    cases.absoluteTolerance = tolerance->number(0, 1e9);
    cases.tolerance = 0;
  }
  if (const Yaml* tolerance = value.find("tolerance")) {
    cases.compare = Cases::Compare::kNumbers;
    cases.tolerance = tolerance->number(0, 1e9);
  }
  if (const Yaml* compare = value.find("compare")) readComparison(*compare, cases);
  Judge judge;
  value.read("judge", judge.path);
  value.read("interactive", judge.isInteractive);
  value.read("scored", judge.isScored);
  if (!judge.path.empty()) cases.judge = judge;
  if (!cases.judge && (judge.isInteractive || judge.isScored))
    value.fail("\"interactive\" and \"scored\" need a \"judge\".");
  return cases;
}

Script::Step stepIn(const Yaml& value) {
  using Kind = Script::Step::Kind;
  if (value.isText())
    return {value.choice({"end_input", "ends"}) == 0 ? Kind::kEndInput : Kind::kEnds};
  value.only({"expect", "type", "expect_pattern", "status", "hint"});
  std::vector<Script::Step> steps;
  if (const Yaml* it = value.find("type")) steps.push_back({Kind::kType, it->text()});
  if (const Yaml* it = value.find("expect")) steps.push_back({Kind::kExpect, it->text()});
  if (const Yaml* it = value.find("expect_pattern"))
    steps.push_back({Kind::kExpectPattern, patternIn(*it)});
  if (const Yaml* it = value.find("status"))
    steps.push_back({Kind::kStatus, cat(it->number(0, 255))});
  if (steps.empty()) value.at("expect");
  if (steps.size() > 1)
    value.fail("give each step, such as \"type\" and \"expect\", a \"- \" of its own.");
  value.read("hint", steps[0].hint);
  return steps[0];
}

Script dialogueIn(const Yaml& value) {
  using Kind = Script::Step::Kind;
  Script script = {.name = value.only({"name", "args", "steps"}).at("name").text()};
  if (const Yaml* arguments = value.find("args")) script.arguments = argumentsIn(*arguments);
  bool expects = false;
  for (const Yaml& step : value.at("steps").items()) {
    const Kind kind = script.steps.emplace_back(stepIn(step)).kind;
    expects |= kind == Kind::kExpect || kind == Kind::kExpectPattern || kind == Kind::kStatus;
  }
  if (!expects) value.fail("add an \"expect\" step, or an empty program would pass this dialogue.");
  return script;
}

void readTestProgram(const Yaml& value, LinkedFile& linked) {
  value.read("tests", linked.named);
  if (const Yaml* arguments = value.find("args")) linked.arguments = argumentsIn(*arguments);
  if (const Yaml* list = value.find("list")) linked.listing = argumentsIn(*list);
  if (const Yaml* reports = value.find("reports"))
    linked.reportsTap = reports->choice({"tap"}) == 0;
  const int ways = !linked.named.empty() + linked.listing.has_value() + linked.reportsTap;
  if (ways > 1) value.fail("choose one of \"tests\", \"list\" and \"reports\".");
}

LinkedFile linkedFileIn(const Yaml& value, const Framework& framework) {
  if (value.isText()) return {.file = value.text(), .framework = framework.key};
  Strings keys = {"file", "filter", "with"};
  if (framework.key == kTestProgram) append(keys, {"tests", "list", "reports", "args"});
  LinkedFile linked = {.file = value.only(keys).at("file").text(), .framework = framework.key};
  value.read("filter", linked.filter);
  value.read("with", linked.with);
  for (const std::string& name : linked.with) {
    if (!isSource(name))
      value.at("with").fail(quote(name) +
                            " is not a .c or .cpp file. Headers are found by themselves.");
  }
  readTestProgram(value, linked);
  return linked;
}

void readReportKeys(const Yaml& value, Driver& driver) {
  value.read("report", driver.report);
  if (const Yaml* score = value.find("score")) driver.scorePattern = patternIn(*score);
  if (const Yaml* passed = value.find("passed")) driver.passPattern = patternIn(*passed);
  if (const Yaml* outOf = value.find("out_of")) driver.outOf = outOf->number(0.001, 1e9);
}

Driver driverIn(const Yaml& task) {
  const Yaml& value = task.at("script");
  Driver driver;
  readReportKeys(task, driver);
  if (value.isText()) {
    driver.file = value.text();
  } else {
    Strings keys = {"file", "with", "args", "filter"};
    append(keys, kReportKeys);
    driver.file = value.only(keys).at("file").text();
    value.read("with", driver.with);
    value.read("filter", driver.filter);
    if (const Yaml* arguments = value.find("args")) driver.arguments = argumentsIn(*arguments);
    readReportKeys(value, driver);
  }
  driver.file = fs::path(driver.file).lexically_normal();
  driver.report = fs::path(driver.report).lexically_normal();
  if (driver.report.starts_with('/') || driver.report.starts_with("../"))
    value.fail("\"report\" takes a path inside the folder in which the script runs.");
  const int ways =
      !driver.scorePattern.empty() + !driver.passPattern.empty() + !driver.report.empty();
  if (ways > 1) value.fail("choose one of \"report\", \"passed\" and \"score\".");
  if (!driver.scorePattern.empty() && !driver.outOf)
    value.fail("\"score\" needs \"out_of\", the number that earns all the points.");
  return driver;
}

}  // namespace

Strings keysOfDeclaredTests() {
  Strings keys = {"cases", "dialogues", "script"};
  append(keys, kReportKeys);
  for (const Framework& framework : frameworks()) keys.push_back(framework.key);
  return keys;
}

void readDeclaredTests(const Yaml& value, Task& task) {
  if (const Yaml* cases = value.find("cases")) task.cases = casesIn(*cases);
  for (const Yaml& item : value.under("dialogues").items()) {
    const std::string& name = task.dialogues.emplace_back(dialogueIn(item)).name;
    if (std::ranges::count(task.dialogues, name, &Script::name) > 1)
      item.fail(quote(name) + " is taken; give each dialogue its own name.");
  }
  for (const Framework& framework : frameworks()) {
    const Yaml* const file = value.find(framework.key);
    if (file == nullptr) continue;
    if (task.linked) file->fail("a task has one file of tests; give this one a task of its own.");
    task.linked = linkedFileIn(*file, framework);
  }
  if (value.find("script") != nullptr) task.driver = driverIn(value);
  for (const std::string& key : kReportKeys) {
    if (value.find(key) != nullptr && !task.driver) value.at(key).fail("this needs a \"script\".");
  }
}

}  // namespace parlor
