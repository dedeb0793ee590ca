// Walks a course. Each step is checked by its own checker, which is started for it.
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "tools/engine/base/kit.h"
#include "tools/engine/process/process.h"
#include "tools/student/commands.h"
#include "tools/student/screen.h"
#include "tools/student/watch.h"

namespace parlor {
namespace {

constexpr std::string_view kWalkUsage = R"(
  NAME     This assignment, in place of your first unfinished one.
  TASK     Show this task's failure, in place of the first one.
  --watch  Check again whenever you save a file.
  --list   Show all assignments.
  --reset  Start NAME again. Your files are kept, as FILE.old.
)";

struct Step {
  Workspace workspace;
  fs::path checker;
  bool isDone = false;

  const std::string& name() const { return workspace.step; }
  // It holds the state() in which the step passed.
  fs::path passFile() const { return workspace.kept() / "passed" / name(); }
  std::string state() const {
    return cat(std::hash<std::string>()(readFile(workspace.manifest)), '\n',
               fingerprint(workspace));
  }
};

// Gives the step's checker this terminal, and returns its exit status.
int runStep(const Step& step, const std::string& command, Strings arguments) {
  setenv("PARLOR_STEP", step.name().c_str(), 1);
  setenv("PARLOR_PACKAGE", step.workspace.package.c_str(), 1);
  setenv("PARLOR_MANIFEST", step.workspace.manifest.c_str(), 1);
  setenv("PARLOR_HOME", kitPath().c_str(), 1);
  arguments.insert(arguments.begin(), {step.checker, command});
  std::vector<char*> words;
  for (std::string& word : arguments) words.push_back(word.data());
  words.push_back(nullptr);
  std::cout << std::flush;
  pid_t child = 0;
  if (posix_spawn(&child, words[0], nullptr, nullptr, words.data(), environ) != 0)
    throw std::runtime_error("Could not start " + step.checker.string());
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  throwIfInterrupted();
  return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}

class Walk {
 public:
  Walk(Workspace top, const fs::path& list) : top_(std::move(top)) {
    const Strings lines = fs::exists(list) ? splitLines(readFile(list)) : Strings();
    if (lines.size() < 2 || lines[0] != "format 1")
      throw UsageError(shownPath(list) + " is damaged. Unzip the handout again.");
    const fs::path folder = fs::absolute(list).parent_path();
    for (size_t i = 1; i < lines.size(); ++i) {
      const Strings words = splitWords(lines[i]);
      Step step = {{.root = top_.root,
                    .package = words.at(1),
                    .manifest = (folder / words.at(2)).lexically_normal(),
                    .step = words.at(0)},
                   (folder / words.at(3)).lexically_normal()};
      if (!fs::exists(step.workspace.folder() / "BUILD")) layOutStarter(step.workspace);
      step.isDone = fs::exists(step.passFile()) && readFile(step.passFile()) == step.state();
      steps_.push_back(std::move(step));
    }
  }

  int run(const std::string& command, Strings arguments) {
    Step* const named = takeNamed(arguments);
    if (command == "submit") {
      if (!arguments.empty()) throw unknownStep(arguments[0]);
      return runStep(named != nullptr ? *named : lastEdited(), command, {});
    }
    Step& step = named != nullptr ? *named : lastShown();
    if (command == "check" && arguments.empty())
      return named != nullptr ? checkOne(step) : checkOnwards();
    if (command == "check" && arguments == Strings{"--watch"})
      return watch(named != nullptr ? named : nextAfter(nullptr));
    if (command == "check" && arguments == Strings{"--list"}) return print(formatList());
    if (command == "check" && (contains(arguments, "--help") || contains(arguments, "-h")))
      return print(
          cat("Usage: ", top_.command("check", "[NAME] [TASK] [--watch] [--list] [--reset]"), '\n',
              kWalkUsage));
    if (named == nullptr && contains(arguments, "--reset"))
      throw UsageError("Say which one to start again, as in: " +
                       top_.command("check", "--reset " + step.name()));
    if (named == nullptr && command != "play") refuseMisspeltStep(step, arguments);
    return runStep(step, command, arguments);
  }

 private:
  static int print(std::string_view text) {
    std::cout << text << std::flush;
    return 0;
  }

  // By its name, its folder, or the number with which its name begins.
  Step* takeNamed(Strings& arguments) {
    const auto word =
        std::ranges::find_if(arguments, [](const std::string& it) { return !it.starts_with('-'); });
    if (word == arguments.end()) return nullptr;
    const std::string wanted =
        lowerCase(word->ends_with('/') ? word->substr(0, word->size() - 1) : *word);
    auto step =
        std::ranges::find(steps_, wanted, [](const Step& it) { return lowerCase(it.name()); });
    if (step == steps_.end()) {
      step = std::ranges::find_if(steps_, [&](const Step& it) {
        const std::optional<long long> number = parseInteger(split(it.name(), '_')[0]);
        return ('/' + lowerCase(it.workspace.package)).ends_with('/' + wanted) ||
               (number && number == parseInteger(wanted));
      });
    }
    if (step == steps_.end()) return nullptr;
    arguments.erase(word);
    return &*step;
  }

  UsageError unknownStep(const std::string& word) const {
    Strings names;
    for (const Step& step : steps_) names.push_back(step.name());
    return UsageError(cat(quote(word), " is no assignment of this handout.",
                          didYouMean(word, names),
                          "\nTo see them all: ", top_.command("check", "--list")));
  }

  void refuseMisspeltStep(const Step& step, const Strings& arguments) const {
    if (arguments.size() != 1 || arguments[0].starts_with('-')) return;
    if (readWork(step.workspace).exercise.rubric.findTask(arguments[0]) == nullptr)
      throw unknownStep(arguments[0]);
  }

  // The next that is unfinished, from the top if need be. Null if there is none.
  Step* nextAfter(const Step* step) {
    const size_t start = step == nullptr ? 0 : step - steps_.data() + 1;
    for (size_t i = 0; i < steps_.size(); ++i) {
      if (Step& next = steps_[(start + i) % steps_.size()]; !next.isDone) return &next;
    }
    return nullptr;
  }

  fs::path shownFile() const { return top_.kept() / "last_shown"; }

  Step& lastShown() {
    const auto shown = std::ranges::find(
        steps_, fs::exists(shownFile()) ? readFile(shownFile()) : "", &Step::name);
    if (shown != steps_.end()) return *shown;
    Step* const next = nextAfter(nullptr);
    return next != nullptr ? *next : steps_.back();
  }

  Step& lastEdited() {
    Step* last = &lastShown();
    fs::file_time_type newest = fs::file_time_type::min();
    for (Step& step : steps_) {
      const Work work = readWork(step.workspace);
      for (const auto& [name, text] : work.files) {
        const fs::file_time_type time = fs::last_write_time(step.workspace.folder() / name);
        if (name == "BUILD" || !work.changed(name) || time <= newest) continue;
        newest = time;
        last = &step;
      }
    }
    print(cat("This is ", paint(Colour::kBold, last->name()), ". For another one, type ",
              top_.command("submit", "NAME"), '\n'));
    return *last;
  }

  std::string formatBar() const {
    constexpr size_t kWidth = 30;
    const size_t done = std::ranges::count(steps_, true, &Step::isDone);
    const size_t filled = (done * kWidth + steps_.size() - 1) / steps_.size();
    return cat('[', paint(Colour::kGreen, std::string(filled, '#')),
               std::string(kWidth - filled, '-'), "] ", done, " of ", steps_.size(), " done");
  }

  // In two columns, so that a long course fits the screen.
  std::string formatList() const {
    constexpr size_t kColumn = 32;
    const size_t rows = steps_.size() > 20 ? (steps_.size() + 1) / 2 : steps_.size();
    Strings lines(rows);
    for (size_t i = 0; i < steps_.size(); ++i) {
      const std::string& name = steps_[i].name();
      const size_t gap =
          i + rows < steps_.size() ? kColumn - std::min(name.size(), kColumn - 1) : 0;
      lines[i % rows] += cat(steps_[i].isDone ? paint(Colour::kGreen, "[x] ") : "[ ] ", name,
                             std::string(gap, ' '));
    }
    return cat(join(lines, "\n"), '\n', formatBar(), '\n');
  }

  // Returns whether the step is finished.
  bool check(Step& step, const Strings& arguments) {
    const Workspace& workspace = step.workspace;
    print(cat(formatBar(), "   ", paint(Colour::kBold, step.name()), '\n',
              fs::exists(workspace.page()) ? cat("Read: ", shownPath(workspace.page()), "   ") : "",
              "Edit: ", shownPath(workspace.folder()), "/\n\n"));
    replaceFile(shownFile(), step.name());
    const std::string state = step.state();
    step.isDone = runStep(step, "check", arguments) == 0;
    replaceFile(step.passFile(), step.isDone ? state : "");
    return step.isDone;
  }

  std::string formatDone(const Step& step) {
    const Step* const next = nextAfter(&step);
    const std::string text =
        cat(step.name(), " is done. ",
            next != nullptr ? cat("Next is ", next->name(), '.') : "That was the last one!");
    return cat('\n', paint(Colour::kGreen, text), '\n');
  }

  int checkOne(Step& step) { return check(step, {}) ? print(formatDone(step)) : 1; }

  int checkOnwards() {
    while (Step* const step = nextAfter(nullptr)) {
      if (checkOne(*step) != 0) return 1;
      print("\n");
    }
    return print(cat(formatBar(),
                     "\nEverything is done. To hand in: ", top_.command("submit", "NAME"), '\n'));
  }

  int watch(Step* step) {
    if (step == nullptr) step = &steps_.back();
    for (char key = 0; key != 'q';) {
      const std::string before = fingerprint(step->workspace);
      clearScreen();
      if (check(*step, {"--brief"})) print(formatDone(*step));
      print(cat('\n',
                paint(Colour::kFaint,
                      "Save a file to check again, or press a key: h hint, n next, l list, q quit"),
                '\n'));
      while ((key = waitForKey("hnlq", step->workspace, before)) == 'h' || key == 'l') {
        if (key == 'h') runStep(*step, "hint", {});
        if (key == 'l') print(formatList());
      }
      if (Step* const next = nextAfter(step); key == 'n' && next != nullptr) step = next;
    }
    return 0;
  }

  Workspace top_;
  std::vector<Step> steps_;
};

}  // namespace

int walkCourse(const Workspace& top, const fs::path& list, const std::string& command,
               Strings arguments) {
  return Walk(top, list).run(command, std::move(arguments));
}

}  // namespace parlor
