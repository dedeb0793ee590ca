// The command line of `parlor`.
#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdio>

#include "tools/cli/commands.h"
#include "tools/engine/process/parallel.h"
#include "tools/engine/process/process.h"
#include "tools/package/install.h"

namespace parlor {
namespace {

constexpr int kFailed = 1;
constexpr int kWrongCall = 2;
constexpr int kInterrupted = 130;

class CommandLine {
 public:
  CommandLine() {
    arguments_.jobs = availableCores();
    app_.set_version_flag("--version", cat("parlor ", kVersion));
    app_.require_subcommand(1);
    app_.footer(
        "Examples:\n  parlor grade nim submissions.zip\n  parlor handout nim nim_handout\n"
        "  parlor grade --help");
    addGrading();
    addStoredResults();
    addAuthoring();
    addSetUp();
  }

  int run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::Success& request) {
      return app_.exit(request);
    } catch (const CLI::ParseError& error) {
      throw UsageError(complaint(error, argc > 1 ? argv[1] : ""));
    }
    return actions_.at(app_.get_subcommands().at(0)->get_name())(arguments_);
  }

 private:
  using Action = int (*)(const Arguments&);

  std::string complaint(const CLI::ParseError& error, const std::string& word) const {
    if (actions_.contains(word)) {
      const CLI::App& command = *app_.get_subcommand(word);
      return cat(error.what(), "\n\n", command.get_footer(), "\n\n`parlor ", word,
                 " --help` lists the options.");
    }
    Strings names;
    for (const auto& [name, action] : actions_) names.push_back(name);
    const std::string wrong = word.empty()
                                  ? "Name a command."
                                  : cat(quote(word), " is not a command.", didYouMean(word, names));
    return cat(wrong, " The commands are ", join(names, ", "), ". `parlor --help` says more.");
  }

  CLI::App& add(const char* name, Action action, const char* summary, const Strings& examples) {
    actions_[name] = action;
    CLI::App& command = *app_.add_subcommand(name, summary);
    command.footer(
        cat("Examples:\n  parlor ", name, ' ', join(examples, cat("\n  parlor ", name, ' '))));
    return command;
  }

  void takeExercise(CLI::App& command) {
    command
        .add_option("EXERCISE", arguments_.exercise,
                    "A built-in exercise's name, or the folder of your own")
        ->required();
  }

  void takeGrades(CLI::App& command) {
    command.add_option("DIR", arguments_.path, "The output folder of `parlor grade`")->required();
  }

  void takeJobs(CLI::App& command) {
    command
        .add_option("-j,--jobs", arguments_.jobs,
                    "How many to grade at once (default: one for each core)")
        ->check(CLI::Range(1, 256));
  }

  void takeSandbox(CLI::App& command) {
    command.add_flag("--no-sandbox", arguments_.noSandbox,
                     "Run the code unconfined; only for code that you trust");
  }

  void takePolicy(CLI::App& command) {
    command.add_option(
        "--policy", arguments_.policy,
        "The folder of roster, deadline and marks (default: as last time, or DIR/policy)");
    command.add_flag("--never-lower", arguments_.neverLower,
                     "Let nobody's score fall below what DIR holds");
  }

  void addGrading() {
    CLI::App& grade = add("grade", gradeCommand, "Grade a class, or one submission",
                          {"nim submissions.zip", "yahtzee ada_example/",
                           "labs/sum class/ --out grades/lab1 --jobs 4"});
    takeExercise(grade);
    grade
        .add_option("PATH", arguments_.path,
                    "A submission, a folder or archive of them, or a course system's download")
        ->required();
    grade.add_option("-o,--out", arguments_.out, "Where the results go (default: grades/EXERCISE)")
        ->type_name("DIR");
    takeJobs(grade);
    CLI::Option* one = grade.add_flag("--one", arguments_.one, "PATH is one submission");
    grade.add_flag("--class", arguments_.wholeClass, "PATH is a class")->excludes(one);
    takePolicy(grade);
    grade.add_flag("--at-deadline", arguments_.atDeadline,
                   "Grade each git repository at its last commit before the student's deadline");
    grade.add_flag("--no-cache", arguments_.noCache, "Grade afresh even what has not changed");
    grade.add_option("--shard", arguments_.shard, "Grade only part I of N; see `parlor merge`")
        ->type_name("I/N")
        ->excludes(one);
    takeSandbox(grade);

    CLI::App& merge = add("merge", mergeCommand, "Join the shards of a class",
                          {"grades/nim-shard-* --out grades/nim"});
    merge.add_option("SHARD", arguments_.paths, "The output folder of each shard")->required();
    merge.add_option("-o,--out", arguments_.out, "Where the results go (default: grades/EXERCISE)")
        ->type_name("DIR");
    takePolicy(merge);
  }

  void addStoredResults() {
    CLI::App& report = add("report", reportCommand,
                           "Apply the policy and write the reports again, without running any code",
                           {"grades/nim"});
    takeGrades(report);
    takePolicy(report);

    CLI::App& mark = add("mark", markCommand, "Write pages on which staff mark by hand",
                         {"grades/nim", "grades/nim --among ann,raj --anonymous"});
    takeGrades(mark);
    mark.add_option("--among", arguments_.markers, "The markers, who each get a share of the class")
        ->delimiter(',')
        ->type_name("NAME,...");
    mark.add_flag("--anonymous", arguments_.anonymous, "Hide the students' names");

    CLI::App& replay =
        add("replay", replayCommand, "Run one student's tests again, and show the exchange",
            {"grades/nim ada_example", "grades/nim ada_example bad_input"});
    takeGrades(replay);
    replay
        .add_option("STUDENT", arguments_.student, "Any id or name of the student, as in marks.csv")
        ->required();
    replay.add_option("TEST", arguments_.test,
                      "A task, or part of a test's name (default: the tests that failed)");
    replay.add_flag("--all", arguments_.all, "Show every run of a test, not just its last three");
    takeSandbox(replay);

    CLI::App& similar =
        add("similar", similarCommand, "Rank the pairs of a class by how alike their code is",
            {"grades/nim", "submissions.zip --exercise nim --against last_term.zip"});
    similar
        .add_option("DIR", arguments_.path, "A folder of grades, or a class's folder or download")
        ->required();
    similar.add_option("--against", arguments_.paths, "Past terms, or code from the web");
    similar.add_option("--exercise", arguments_.exercise, "Whose starter counts for nothing");
    similar.add_option("-o,--out", arguments_.out,
                       "Default: the folder of grades, or else this folder");
    similar.add_flag("--anonymous", arguments_.anonymous, "Hide names and comments on the page");
    takeJobs(similar);

    CLI::App& to =
        add("export", exportCommand,
            "Fill a gradebook, pack feedback, or lay out code for a similarity checker",
            {"grades/nim --gradebook canvas.csv --column \"Lab 3\"",
             "grades/nim --moodle-feedback feedback.zip", "grades/nim --similarity for_jplag"});
    takeGrades(to);
    CLI::Option* book = to.add_option("--gradebook", arguments_.gradebook,
                                      "Your Canvas, Moodle, Blackboard or Brightspace file")
                            ->type_name("FILE");
    to.add_option("--column", arguments_.column, "The gradebook's column for this exercise")
        ->needs(book);
    to.add_option("-o,--out", arguments_.out,
                  "The filled copy (default: DIR/gradebook, with FILE's extension)")
        ->type_name("FILE")
        ->needs(book);
    to.add_option("--moodle-feedback", arguments_.moodleFeedback, "Write Moodle's feedback zip")
        ->type_name("ZIP");
    to.add_option("--canvas-feedback", arguments_.canvasFeedback,
                  "Write the zip for Canvas's \"Re-upload submissions\"")
        ->type_name("ZIP");
    to.add_option("--similarity", arguments_.similarity, "Write the code for JPlag, Dolos or MOSS")
        ->type_name("FOLDER");
    to.add_option("--gradescope", arguments_.gradescopeResults,
                  "Write one student's results.json for Gradescope")
        ->type_name("FILE");
    takeHideUntil(to);
  }

  void takeHideUntil(CLI::App& command) {
    command
        .add_option("--hide-until", arguments_.hideUntil,
                    "When Gradescope shows the hidden tests (default: graded)")
        ->check(CLI::IsMember({"graded", "deadline", "published"}));
  }

  void addAuthoring() {
    CLI::App& handout = add("handout", handoutCommand,
                            "Write what students get, as a folder and a zip", {"nim nim_handout"});
    takeExercise(handout);
    handout.add_option("DIR", arguments_.path, "A new folder")->required();

    add("new", newCommand, "Write a small working exercise to start from", {"labs/sum"})
        .add_option("DIR", arguments_.path, "A new folder")
        ->required();

    CLI::App& verify = add("verify", verifyCommand, "Check that an exercise is sound",
                           {"labs/sum", "nim --only reference"});
    takeExercise(verify);
    verify.add_option("--only", arguments_.only, "Just the samples with this in their names");
    takeJobs(verify);
    takeSandbox(verify);

    CLI::App& gradescope =
        add("gradescope", gradescopeCommand, "Write an autograder zip for Gradescope",
            {"nim --out autograder.zip"});
    takeExercise(gradescope);
    takeHideUntil(gradescope);
    gradescope.add_option("-o,--out", arguments_.out, "Default: EXERCISE-autograder.zip")
        ->type_name("ZIP");
  }

  void addSetUp() {
    add("install", installCommand, "Install Parlor as PREFIX/bin/parlor", {"~/.local"})
        .add_option("PREFIX", arguments_.path, "Such as ~/.local or /usr/local")
        ->required();
    add("package", packageCommand, "Write a tarball of Parlor and its libraries",
        {"", "parlor.tar.gz"})
        .add_option("FILE", arguments_.path, "Default: parlor-VERSION.tar.gz");
    add("doctor", doctorCommand, "Check the compiler, the sandbox and the sanitizers", {""});
  }

  CLI::App app_{"Parlor grades C and C++ exercises.", "parlor"};
  Arguments arguments_;
  std::map<std::string, Action> actions_;
};

int complain(std::string_view message, int status) {
  std::fprintf(stderr, "parlor: %s\n", printable(message).c_str());
  return status;
}

}  // namespace
}  // namespace parlor

int main(int argc, char** argv) {
  using namespace parlor;
  stopOnInterrupt();
  // Both become errors of the write, so that everything is cleaned up.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return CommandLine().run(argc, argv);
  } catch (const UsageError& error) {
    return complain(error.what(), kWrongCall);
  } catch (const Interrupted&) {
    return complain("stopped. The same command carries on from here.", kInterrupted);
  } catch (const std::exception& error) {
    return complain(error.what(), kFailed);
  }
}
