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
    args_.jobs = availableCores();
    app_.set_version_flag("--version", cat("parlor ", kVersion));
    app_.require_subcommand(1);
    app_.footer(
        "Examples:\n  parlor grade nim submissions.zip\n  parlor course cs1\n  parlor handout nim "
        "nim_handout\n"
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
    return actions_.at(app_.get_subcommands().at(0)->get_name())(args_);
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

  // Begins a command. The options that follow are its own.
  void add(const char* name, Action action, const char* summary, const Strings& examples) {
    actions_[name] = action;
    command_ = app_.add_subcommand(name, summary);
    command_->footer(
        cat("Examples:\n  parlor ", name, ' ', join(examples, cat("\n  parlor ", name, ' '))));
  }

  template <typename Value>
  CLI::Option* option(const char* name, Value& value, const char* help) {
    return command_->add_option(name, value, help);
  }

  CLI::Option* flag(const char* name, bool& value, const char* help) {
    return command_->add_flag(name, value, help);
  }

  // With --no-NAME for the opposite.
  void rememberedFlag(const std::string& name, std::optional<bool>& value, const char* help) {
    command_->add_flag_callback("--" + name, [&value] { value = true; }, help);
    command_->add_flag_callback(
        "--no-" + name, [&value] { value = false; },
        cat("End --", name, ", which holds for later runs too"));
  }

  void takeExercise() {
    option("EXERCISE", args_.exercise, "A built-in exercise's name, or the folder of your own")
        ->required();
  }

  void takeGrades() {
    option("DIR", args_.path, "The output folder of `parlor grade`")->required();
  }

  void takeOut() {
    option("-o,--out", args_.out, "Where the results go (default: grades/EXERCISE)")
        ->type_name("DIR");
  }

  void takeJobs() {
    option("-j,--jobs", args_.jobs, "How many to grade at once (default: one for each core)")
        ->check(CLI::Range(1, 256));
  }

  void takeSandbox() {
    flag("--no-sandbox", args_.noSandbox, "Run the code unconfined; only for code that you trust");
  }

  void takePolicy() {
    option("--policy", args_.policy,
           "The folder of roster, deadline and marks (default: as last time, or DIR/policy)");
    takeRegrading();
  }

  void takeRegrading() {
    flag("--never-lower", args_.neverLower, "Let nobody's score fall below what DIR holds");
    flag("--right-download", args_.rightDownload, "The download is right, though it looks wrong");
  }

  void takeHideUntil() {
    option("--hide-until", args_.hideUntil,
           "When Gradescope shows the hidden tests (default: graded)")
        ->check(CLI::IsMember({"graded", "deadline", "published"}));
  }

  void addGrading() {
    add("course", courseCommand,
        "Grade what is new in a course's downloads/, and write the term's gradebook",
        {"cs1", "cs1 --never-lower"});
    option("DIR", args_.path, "The folder that holds course.yaml (default: this one)");
    takeJobs();
    takeRegrading();
    takeSandbox();

    add("grade", gradeCommand, "Grade a class, or one submission",
        {"nim submissions.zip", "yahtzee ada_example/",
         "labs/sum class/ --out grades/lab1 --jobs 4"});
    takeExercise();
    option("PATH", args_.path,
           "A submission, a folder or archive of them, or a course system's download")
        ->required();
    takeOut();
    takeJobs();
    CLI::Option* one = flag("--one", args_.one, "PATH is one submission");
    flag("--class", args_.wholeClass, "PATH is a class")->excludes(one);
    takePolicy();
    flag("--download-only", args_.downloadOnly, "Drop the uploads that were added one by one");
    rememberedFlag("at-deadline", args_.atDeadline,
                   "Grade each git repository at its last commit before the student's deadline");
    flag("--no-cache", args_.noCache, "Grade afresh even what has not changed");
    option("--shard", args_.shard, "Grade only part I of N; see `parlor merge`")
        ->type_name("I/N")
        ->excludes(one);
    takeSandbox();

    add("merge", mergeCommand, "Join the shards of a class",
        {"grades/nim-shard-* --out grades/nim"});
    option("SHARD", args_.paths, "The output folder of each shard")->required();
    takeOut();
    takePolicy();
  }

  void addStoredResults() {
    add("report", reportCommand,
        "Apply the policy and write the reports again, without running any code", {"grades/nim"});
    takeGrades();
    takePolicy();

    add("mark", markCommand, "Write pages on which staff mark by hand",
        {"grades/nim", "grades/nim --among ann,raj --anonymous"});
    takeGrades();
    option("--among", args_.markers,
           "The markers, who each get a share of the class; NAME:SECTION for a section")
        ->delimiter(',')
        ->type_name("NAME,...");
    rememberedFlag("anonymous", args_.anonymous, "Hide the students' names");

    add("questions", questionsCommand, "Make five questions for each student about their own code",
        {"grades/nim", "grades/nim --sample 10 --round 2"});
    takeGrades();
    option("--round", args_.round, "Other questions, for another try (default: 1)")
        ->check(CLI::Range(1, 20));
    option("--sample", args_.sample, "Ask only N: those flagged for copying, and the rest by lot")
        ->type_name("N")
        ->check(CLI::Range(1, 1000000));
    takeJobs();
    takeSandbox();

    add("replay", replayCommand, "Run one student's tests again, and show the exchange",
        {"grades/nim ada_example", "grades/nim ada_example bad_input"});
    takeGrades();
    option("STUDENT", args_.student, "Any id or name of the student, as in marks.csv")->required();
    option("TEST", args_.test, "A task, or part of a test's name (default: the tests that failed)");
    flag("--all", args_.all, "Show every run of a test, not just its last three");
    takeSandbox();

    add("similar", similarCommand, "Rank the pairs of a class by how alike their code is",
        {"grades/nim", "submissions.zip --exercise nim --against last_term.zip"});
    option("DIR", args_.path, "A folder of grades, or a class's folder or download")->required();
    option("--against", args_.paths,
           "Past terms, or code from the web; a folder of grades remembers them");
    option("--forget", args_.forgotten, "What --against named, to compare with it no more");
    CLI::Option* one = flag("--one", args_.one, "DIR is one submission");
    flag("--class", args_.wholeClass, "DIR is a class")->excludes(one);
    option("--exercise", args_.exercise, "Whose starter counts for nothing");
    option("-o,--out", args_.out, "Default: the folder of grades, or else this folder");
    rememberedFlag("anonymous", args_.anonymous, "Hide names and comments on the page");
    takeJobs();

    add("export", exportCommand,
        "Fill a gradebook, pack feedback, or lay out code for a similarity checker",
        {"grades/nim --gradebook canvas.csv --column \"Lab 3\"",
         "grades/nim --moodle-feedback feedback.zip", "grades/nim --similarity for_jplag"});
    takeGrades();
    CLI::Option* book = option("--gradebook", args_.gradebook,
                               "Your Canvas, Moodle, Blackboard or Brightspace file")
                            ->type_name("FILE");
    option("--column", args_.column,
           "The gradebook's column for this exercise, or for a course's total")
        ->needs(book);
    option("-o,--out", args_.out, "The filled copy (default: DIR/gradebook, with FILE's extension)")
        ->type_name("FILE")
        ->needs(book);
    option("--moodle-feedback", args_.moodleFeedback, "Write Moodle's feedback zip")
        ->type_name("ZIP");
    option("--canvas-feedback", args_.canvasFeedback,
           "Write the zip for Canvas's \"Re-upload submissions\"")
        ->type_name("ZIP");
    option("--similarity", args_.similarity, "Write the code for JPlag, Dolos or MOSS")
        ->type_name("FOLDER");
    option("--gradescope", args_.gradescopeResults,
           "Write one student's results.json for Gradescope")
        ->type_name("FILE");
    takeHideUntil();
  }

  void addAuthoring() {
    add("handout", handoutCommand, "Write what students get, as a folder and a zip",
        {"nim nim_handout", "cpp cpp_handout --practice", "cs1 cs1_handout"});
    takeExercise();
    option("DIR", args_.path, "A new folder")->required();
    flag("--practice", args_.practice, "Show a lesson's reference solution once it is passed");

    add("new", newCommand, "Write a small working exercise or course to start from",
        {"labs/sum", "cs1 --course"});
    flag("--course", args_.course, "A course, with made-up students");
    option("DIR", args_.path, "A new folder")->required();

    add("verify", verifyCommand, "Check that an exercise is sound",
        {"labs/sum", "nim --only reference", "cs1"});
    takeExercise();
    option("--only", args_.only, "Just the samples with this in their names");
    takeJobs();
    takeSandbox();

    add("gradescope", gradescopeCommand, "Write an autograder zip for Gradescope",
        {"nim --out autograder.zip"});
    takeExercise();
    takeHideUntil();
    option("--minutes", args_.minutes, "The timeout that you set on Gradescope (default: 10)")
        ->check(CLI::Range(2, 40));
    option("-o,--out", args_.out, "Default: EXERCISE-autograder.zip")->type_name("ZIP");
  }

  void addSetUp() {
    add("install", installCommand, "Install Parlor as PREFIX/bin/parlor", {"~/.local"});
    option("PREFIX", args_.path, "Such as ~/.local or /usr/local")->required();
    flag("--shared", args_.shared,
         "Let other users run it, and read its solutions and hidden tests");
    add("package", packageCommand, "Write a tarball of Parlor and its libraries",
        {"", "parlor.tar.gz"});
    option("FILE", args_.path, "Default: parlor-VERSION.tar.gz");
    add("doctor", doctorCommand, "Check the compiler, the sandbox and the sanitizers",
        {"", "exercises/lab1"});
    option("EXERCISE", args_.exercise, "Also check what this exercise needs");
  }

  CLI::App app_{"Parlor grades C and C++ exercises.", "parlor"};
  CLI::App* command_ = nullptr;
  Arguments args_;
  std::map<std::string, Action> actions_;
};

int complain(std::string_view message, int status) {
  std::fprintf(stderr, "parlor: %s\n", printable(message).c_str());
  return status;
}

}  // namespace

void say(std::string_view text) {
  if (text.empty()) return;
  std::printf(text.ends_with('\n') ? "%s" : "%s\n", printable(text).c_str());
  std::fflush(stdout);
}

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
