#include "tools/formats/rubric_file.h"

#include <algorithm>
#include <functional>

#include "tools/engine/base/system.h"
#include "tools/engine/compile/frameworks.h"
#include "tools/engine/inspect/verdict.h"
#include "tools/formats/yaml.h"

namespace parlor {
namespace {

std::string identifier(const Yaml& value) {
  constexpr std::string_view kAllowed =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
  const std::string& text = value.text();
  if (text.empty() || text.find_first_not_of(kAllowed) != std::string::npos) {
    value.fail(quote(text) + " may hold only letters, digits, _ and -, as in \"bad_input\".");
  }
  return text;
}

template <typename Number>
void readNumber(const Yaml& map, std::string_view key, Number& value, double least, double most) {
  if (const Yaml* found = map.find(key)) value = static_cast<Number>(found->number(least, most));
}

// `names` are in the order of the enum.
template <typename Enum>
void readChoice(const Yaml& map, std::string_view key, Enum& value, const Strings& names) {
  if (const Yaml* found = map.find(key)) value = static_cast<Enum>(found->choice(names));
}

// Flags may be a list or, as in a Makefile, one line.
void readFlags(const Yaml& map, std::string_view key, Strings& flags) {
  if (const Yaml* found = map.find(key))
    flags = found->isText() ? splitWords(found->text()) : found->texts();
}

Cases readCases(const Yaml& value) {
  if (value.isText()) return {.folder = value.text()};
  value.only({"folder", "compare", "tolerance", "absolute_tolerance"});
  Cases cases = {.folder = value.at("folder").text()};
  if (value.find("absolute_tolerance") != nullptr) cases.tolerance = 0;
  if (value.find("tolerance") != nullptr || cases.tolerance == 0)
    cases.compare = Cases::Compare::kNumbers;
  readChoice(value, "compare", cases.compare, {"exact", "ignore_white_space", "numbers"});
  readNumber(value, "tolerance", cases.tolerance, 0, 1e9);
  readNumber(value, "absolute_tolerance", cases.absoluteTolerance, 0, 1e9);
  return cases;
}

Script::Step readStep(const Yaml& value) {
  using Kind = Script::Step::Kind;
  if (value.isText())
    return {value.choice({"end_input", "ends"}) == 0 ? Kind::kEndInput : Kind::kEnds};
  value.only({"expect", "type", "hint"});
  const bool types = value.find("type") != nullptr;
  if (types && value.find("expect") != nullptr)
    value.fail("give \"type\" and \"expect\" a \"- \" each.");
  Script::Step step = {types ? Kind::kType : Kind::kExpect,
                       value.at(types ? "type" : "expect").text()};
  value.read("hint", step.hint);
  return step;
}

Script readScript(const Yaml& value) {
  Script script = {.name = value.only({"name", "steps"}).at("name").text()};
  bool expects = false;
  for (const Yaml& step : value.at("steps").items()) {
    expects |= script.steps.emplace_back(readStep(step)).kind == Script::Step::Kind::kExpect;
  }
  if (!expects) value.fail("add an \"expect\" step, or an empty program would pass this dialogue.");
  return script;
}

// The keys that an exercise may change in the one that it extends.
void readWorth(const Yaml& value, Task& task) {
  value.read("title", task.title);
  readNumber(value, "points", task.points, 0, 1e6);
  value.read("extra_credit", task.extraCredit);
  value.read("required", task.required);
  value.read("partial", task.partial);
  value.read("hint", task.hint);
  if (const Yaml* weights = value.find("weights")) {
    task.weights.clear();
    for (const Yaml& weight : weights->entries())
      task.weights.emplace_back(weight.key(), weight.number(0, 1e6));
  }
  if (const Yaml* visible = value.find("visible")) {
    task.visible = visible->texts();
    const bool isFlag =
        visible->isText() && contains(splitWords("true false yes no"), lowerCase(visible->text()));
    if (isFlag) task.visible = visible->flag() ? Strings{"*"} : Strings();
  }
  readChoice(value, "show", task.show, {"score", "names", "first", "all"});
  if (task.required && !task.manual)
    value.fail("only a task with \"manual: true\" can be required.");
}

Strings readNeeds(const Yaml& value, std::string_view key, const Rubric& rubric) {
  Strings needs;
  value.read(key, needs);
  for (const std::string& id : needs) {
    if (rubric.findTask(id) != nullptr) continue;
    value.at(key).fail(
        cat(quote(id), " is not a task above this one.", didYouMean(id, rubric.taskIds())));
  }
  return needs;
}

std::pair<std::string, double> readSourceCheck(const Yaml& check) {
  const double threshold = check.number(0, 1e6);
  try {
    return {parseSourceCheck(cat(check.key(), '=', threshold)).name, threshold};
  } catch (const UsageError& error) {
    check.fail(error.what());
  }
}

LinkedFile readLinkedFile(const Yaml& value, const Framework& framework) {
  if (value.isText()) return {.file = value.text(), .framework = framework.key};
  LinkedFile linked = {.file = value.only({"file", "filter", "with"}).at("file").text(),
                       .framework = framework.key};
  value.read("filter", linked.filter);
  value.read("with", linked.with);
  for (const std::string& name : linked.with) {
    if (!isSource(name))
      value.at("with").fail(quote(name) +
                            " is not a .c or .cpp file. Headers are found by themselves.");
  }
  return linked;
}

std::vector<CodeRule> readRules(const Yaml& value) {
  std::vector<CodeRule> rules;
  for (const Yaml& kind : value.only({"forbid", "recursive", "no_loops"}).entries()) {
    for (const std::string& subject : kind.texts())
      rules.push_back({lowerCase(kind.key()), trim(replaceAll(subject, "()", ""))});
  }
  return rules;
}

// The samples themselves are filled in from samples.yaml.
StudentTests readStudentTests(const Yaml& value) {
  StudentTests tests = {.file = value.only({"file", "must_catch"}).at("file").text()};
  for (const std::string& name : value.at("must_catch").texts()) tests.mustCatch.push_back({name});
  if (tests.mustCatch.empty()) value.fail("name at least one sample under \"must_catch\".");
  return tests;
}

Limits readLimits(const Yaml& value, Limits limits, Strings otherKeys = {}) {
  append(otherKeys,
         splitWords("cpu_seconds memory_mb output_kb disk_mb stack_mb threads processes"));
  value.only(otherKeys);
  readNumber(value, "cpu_seconds", limits.cpuSeconds, 0.1, 600);
  readNumber(value, "memory_mb", limits.memoryMb, 32, 65536);
  readNumber(value, "output_kb", limits.outputKb, 1, 65536);
  readNumber(value, "disk_mb", limits.diskMb, 1, 4096);
  readNumber(value, "stack_mb", limits.stackMb, 1, 4096);
  readNumber(value, "threads", limits.threads, 1, 4096);
  readNumber(value, "processes", limits.processes, 1, 1024);
  return limits;
}

void readRunning(const Yaml& value, const Rubric& rubric, Task& task) {
  for (const Yaml& fault : value.under("fails_on").items())
    task.failsOn.insert(static_cast<Fault>(fault.choice({"leak", "unset", "race"})));
  if (const Yaml* limits = value.find("limits")) task.limits = readLimits(*limits, rubric.limits);
  if (const Yaml* clock = value.find("clock"))
    task.realClock = clock->choice({"fixed", "real"}) == 1;
}

void readTests(const Yaml& value, const Rubric& rubric, Task& task) {
  if (const Yaml* cases = value.find("cases")) task.cases = readCases(*cases);
  for (const Yaml& item : value.under("dialogues").items()) {
    const std::string& name = task.dialogues.emplace_back(readScript(item)).name;
    if (std::ranges::count(task.dialogues, name, &Script::name) > 1)
      item.fail(quote(name) + " is taken; give each dialogue its own name.");
  }
  for (const Framework& framework : frameworks()) {
    const Yaml* const file = value.find(framework.key);
    if (file == nullptr) continue;
    if (task.linked) file->fail("a task has one file of tests; give this one a task of its own.");
    task.linked = readLinkedFile(*file, framework);
  }
  for (const Yaml& check : value.under("source").entries()) {
    if (lowerCase(check.key()) != "warnings") task.source.push_back(readSourceCheck(check));
  }
  if (const Yaml* most = value.under("source").find("warnings"))
    task.mostWarnings = static_cast<int>(most->number(0, 1000));
  if (const Yaml* rules = value.find("rules")) task.rules = readRules(*rules);
  if (const Yaml* tests = value.find("student_tests")) task.studentTests = readStudentTests(*tests);
  task.reruns = readNeeds(value, "reruns", rubric);
  Strings programs;
  for (const auto& [name, entry] : rubric.programs) programs.push_back(name);
  if (programs.empty()) {
    if (task.cases || !task.dialogues.empty()) {
      value.fail("this task runs a program, so add one above, as in \"programs: {sum: sum.c}\".");
    }
    return;
  }
  const Yaml* program = value.find("program");
  task.program = programs[program != nullptr ? program->choice(programs) : 0];
}

Task readTask(const Yaml& value, const Rubric& rubric) {
  Strings keys = splitWords(
      "id title points extra_credit manual required partial needs needs_any show hint program "
      "cases dialogues source rules student_tests reruns weights visible fails_on limits clock");
  for (const Framework& framework : frameworks()) keys.push_back(framework.key);
  value.only(keys);
  Task task = {.id = identifier(value.at("id"))};
  // The policy's marks.csv has its own use for these two.
  if (rubric.findTask(task.id) != nullptr || task.id == "total" || task.id == "adjust")
    value.fail(quote(task.id) + " is taken; choose another id.");
  task.title = task.id;
  value.at("points");
  value.read("manual", task.manual);
  readWorth(value, task);
  task.needs = readNeeds(value, "needs", rubric);
  task.needsAny = readNeeds(value, "needs_any", rubric);
  readTests(value, rubric, task);
  readRunning(value, rubric, task);
  return task;
}

Rubric readWhole(const Yaml& top) {
  top.only({"format", "name", "title", "demo", "files", "programs", "data", "compiler", "limits",
            "letters", "tasks"});
  Rubric rubric = {.name = identifier(top.at("name"))};
  rubric.title = rubric.name;
  for (const Yaml& program : top.under("programs").entries()) {
    if (!isSource(program.text())) program.fail("name the .c or .cpp file that has main.");
    rubric.programs.emplace_back(program.key(), program.text());
    rubric.expectedFiles.push_back(program.text());
  }
  const Yaml& files = top.under("files").only({"expected", "protected"});
  files.read("expected", rubric.expectedFiles);
  files.read("protected", rubric.protectedFiles);
  if (rubric.expectedFiles.empty())
    top.fail("say what is handed in, as in \"files: {expected: [list.cpp]}\".");
  const Yaml& compiler = top.under("compiler").only({"c", "cpp", "link", "sanitize", "use"});
  compiler.read("sanitize", rubric.compiler.sanitize);
  compiler.read("use", rubric.compiler.use);
  readFlags(compiler, "c", rubric.compiler.c);
  readFlags(compiler, "cpp", rubric.compiler.cpp);
  readFlags(compiler, "link", rubric.compiler.link);
  top.read("data", rubric.data);
  rubric.limits = readLimits(top.under("limits"), rubric.limits, {"compile_seconds"});
  readNumber(top.under("limits"), "compile_seconds", rubric.compiler.seconds, 1, 600);
  for (const Yaml& task : top.at("tasks").items()) rubric.tasks.push_back(readTask(task, rubric));
  return rubric;
}

Rubric readChanges(const Yaml& top, Rubric rubric) {
  top.only({"format", "extends", "title", "demo", "letters", "tasks"});
  for (const Yaml& task : top.under("tasks").items()) {
    task.only(
        splitWords("id title points extra_credit required partial show hint weights visible"));
    readWorth(task, rubric.tasks[task.at("id").choice(rubric.taskIds())]);
  }
  return rubric;
}

}  // namespace

std::string extendedExercise(const fs::path& file) {
  std::string name;
  Yaml::load(file).read("extends", name);
  return name;
}

Rubric readRubric(const fs::path& file, const Rubric* base) {
  const Yaml top = Yaml::load(file);
  top.requireFormat(1);
  Rubric rubric = base != nullptr ? readChanges(top, *base) : readWhole(top);
  top.read("title", rubric.title);
  top.read("demo", rubric.demo);
  if (const Yaml* letters = top.find("letters")) {
    rubric.letters.clear();
    for (const Yaml& letter : letters->entries())
      rubric.letters.push_back({letter.key(), letter.number(0, 200)});
    std::ranges::stable_sort(rubric.letters, std::greater(), &Letter::percent);
  }
  if (rubric.maxScore() <= 0)
    top.fail("give at least one task some points that are not extra credit.");
  return rubric;
}

}  // namespace parlor
