// Runs the student's programs.
#include "tools/suite/programs.h"

#include <algorithm>
#include <cstdio>

#include "tools/engine/explain/explain.h"
#include "tools/engine/process/left_files.h"
#include "tools/engine/process/shortage.h"

namespace parlor {
namespace {

using Kind = Outcome::Kind;

constexpr int kMostDiagnoses = 20;
constexpr size_t kLongestReplyKb = 32;  // Sixteen full screens.
constexpr double kRealIdleSeconds = 5;  // Where sleeps take real time.

// See runtime/paths.c.
constexpr const char* kTemporary = ".parlor-tmp";
constexpr const char* kRefusedPaths = ".refused";
constexpr const char* kBegan = ".began";

bool isData(const std::string& name) {
  const std::string file = fs::path(name).filename();
  return !isSource(name) && !isHeader(name) && !name.starts_with('.') && file != "history.bundle" &&
         !file.starts_with("BUILD");
}

RunOptions withData(RunOptions options) {
  const Exercise& exercise = session().job.exercise;
  for (const auto& [name, bytes] : exercise.data) {
    if (!options.files.contains(name)) options.files[name] = withPlainLineEnds(bytes);
  }
  append(options.executables, exercise.executables);
  return options;
}

// The tools make a program many times slower and larger, which is not the student's doing.
void addWatcher(Instrument instrument, Command& command) {
  if (instrument != Instrument::kValgrind && instrument != Instrument::kRaces) return;
  Limits& limits = command.limits;
  limits.cpuSeconds = 4 + 30 * limits.cpuSeconds;
  limits.memoryMb = 512 + 6 * limits.memoryMb;
  limits.threads += 2;
  command.sanitized = true;
  if (instrument == Instrument::kRaces) {
    command.environment->push_back(cat("TSAN_OPTIONS=halt_on_error=1:log_path=./", kFaultLog));
    return;
  }
  const Strings valgrind = {
      findTool("valgrind"), cat("--log-file=", kFaultLog), "--vgdb=no", "--leak-check=full",
      "--show-leak-kinds=definite", "--track-origins=yes", "--num-callers=40",
      "--fullpath-after=", "--child-silent-after-fork=yes", "--read-inline-info=no",
      // Else it takes a frame of over 2 MB for a move to another stack.
      cat("--max-stackframe=", limits.stackMb << 20),
      cat("--main-stacksize=", limits.stackMb << 20)};
  command.arguments.insert(command.arguments.begin(), valgrind.begin(), valgrind.end());
}

// Gives the run its own /tmp, and keeps what it is refused.
void addTemporary(Command& command, const std::shared_ptr<Refused>& refused) {
  command.temporary = command.ownedFolder->path() / kTemporary;
  fs::create_directory(command.temporary);
  command.environment->push_back(cat("PARLOR_TMP=", kTemporary));
  command.refusedCalls = {refused, &refused->calls};
  // A dialogue is the test's to end, so the paths are read when its folder is about to go.
  const auto keepPaths = [folder = command.ownedFolder, refused](TemporaryFolder*) {
    try {
      append(refused->paths, splitLines(readLeftFile(folder->path() / kTemporary / kRefusedPaths)));
    } catch (const std::system_error&) {  // Only a part of a message is lost.
    }
  };
  command.ownedFolder = {command.ownedFolder.get(), keepPaths};
}

// Only a run with valgrind or a sanitizer leaves the mark.
bool hasBegun(const Command& command) {
  std::error_code closed;
  return !command.sanitized || fs::exists(command.temporary / kBegan, closed);
}

// Whatever was printed before the program began is the sanitizer's own complaint.
void requireStart(bool began, const Outcome& outcome) {
  const std::string complaint = trim(outcome.output + outcome.errors);
  if (began || complaint.empty()) return;
  throw std::runtime_error("the sanitizers could not start: " + excerpt(complaint, 500));
}

Command commandToRun(const Program& program, const RecordedRun& run, Conditions conditions) {
  const RunOptions options = withData(run.options);
  auto& [limits, realTime] = conditions;
  const bool realWaits = realTime || limits.processes > 1 || program.build->waitsForTime;
  if (realWaits) limits.idleSeconds = std::max(kRealIdleSeconds, limits.cpuSeconds);
  size_t bytesGiven = 0;
  for (const auto& [name, bytes] : options.files) bytesGiven += bytes.size() + (32 << 10);
  limits.diskMb += static_cast<long>(bytesGiven >> 20);

  session().seeds.insert(options.seed);
  Command command = commandFor(program.path, options, limits, session().confinement.folder());
  command.sanitized = program.sanitized;
  if (program.sanitized && addressesAreLimited())
    throw std::runtime_error("the sanitizers cannot start under this machine's ulimit -v");
  const Recipe& recipe = program.recipe;
  append(*command.environment,
         {"PARLOR_NAME=./" +
              (recipe.name.empty() ? fs::path(recipe.entry).stem().string() : recipe.name),
          cat("PARLOR_REAL=", realWaits ? "w" : "", realTime ? "t" : "",
              limits.processes > 1 ? "p" : "")});
  const Instrument instrument = program.build->request.instrument;
  addWatcher(instrument, command);
  addTemporary(command, run.refused);
  if (command.sanitized) command.environment->push_back(cat("PARLOR_BEGAN=", kBegan));
  // Without it a sanitizer can raise false alarms, but still finds the line of a crash.
  command.needsProc = run.build->program.sanitized || instrument == Instrument::kRaces;
  Paths readable = session().job.toolchain.folders;
  readable.push_back(program.path);
  if (!program.build->libraries.empty()) readable.push_back(program.build->libraries);
  const bool runsOthers = limits.processes > 1 || instrument == Instrument::kValgrind;
  session().confinement.confine(command, runsOthers ? Profile::kFamily : Profile::kProgram,
                                readable);
  session().evidence.sharedFiles |= command.sharesFiles;
  return command;
}

// Explains a crash. The first few are run again with the sanitizers, to find the line.
std::string diagnose(const RecordedRun& run, const Outcome& outcome) {
  // A family may send itself any signal.
  if (run.conditions.limits.processes == 1)
    blameMachineIfAtFault(outcome, session().confinement.folder());
  if (outcome.kind != Kind::kCrashed) return "";
  const auto explain = [&](const Outcome& it) {
    return explainCrash(it.output + it.errors, it.status, submittedFiles(), run.build->warnings);
  };
  if (run.build->program.sanitized || addressesAreLimited() ||
      ++session().diagnoses > kMostDiagnoses)
    return explain(outcome);
  try {
    const Repeated again = repeat(run.apart(), rebuild(*run.build, Instrument::kSanitizers));
    if (again.began && again.outcome.kind == Kind::kCrashed) return explain(again.outcome);
  } catch (const Failure&) {  // No sanitizers here, or the run went another way.
  }
  return explain(outcome);
}

}  // namespace

std::optional<Failure> breakdownIn(const RecordedRun& run, const Outcome& outcome) {
  if (outcome.kind == Kind::kExited) return std::nullopt;
  const std::string cause = diagnose(run, outcome);
  return Failure(trim(cat("Your program ", describe(outcome, run.conditions.limits), '\n', cause)),
                 std::string(verdictOf(outcome.kind)));
}

Command commandToRun(const RecordedRun& run) {
  return commandToRun(run.build->program, run, run.conditions);
}

std::string describeArguments(const Strings& arguments) {
  std::string text;
  for (const std::string& argument : arguments) text += ' ' + quote(argument);
  return text.empty() ? "" : cat("The arguments were", text, ".\n");
}

std::string shown(std::string_view heading, std::string_view text) {
  constexpr size_t kMostShown = 500;
  if (trim(text).empty()) return "";
  Strings lines = splitLines(excerpt(text, kMostShown));
  while (!lines.empty() && trim(lines.back()).empty()) lines.pop_back();
  // One at the start would not be seen.
  for (size_t i = 0; i < lines.size() && trim(lines[i]).empty(); ++i) lines[i] = "(an empty line)";
  return cat(heading, ":\n", indent(join(lines, "\n"), 4), '\n');
}

RunOptions declaredOptions() {
  RunOptions options = {.pinRand = false};
  for (const Files* files : {&submittedFiles(), &starterFiles()}) {
    for (const auto& [name, bytes] : *files) {
      // The exercise's comes first, unless it is a file for the student to fill in.
      const bool isTheirs =
          options.files.contains(name) && contains(currentRubric().expectedFiles, name);
      if (isData(name) && !isTheirs && !session().job.exercise.data.contains(name))
        options.files[name] = withPlainLineEnds(bytes);
    }
  }
  return options;
}

Repeated repeat(const RecordedRun& recorded, const Program& program) {
  const Command command = commandToRun(program, recorded, recorded.conditions);
  if (!recorded.keys) {
    const Outcome outcome = run(command, recorded.input);
    return {outcome, filesLeft(command, outcome), hasBegun(command)};
  }
  Dialogue again(command);
  for (const std::string& typed : *recorded.keys) {
    if (again.waiting()) again.send(typed);
  }
  return {again.outcome(), again.files(), hasBegun(command)};
}

std::optional<Failure> breakdownOf(const RecordedRun& run) {
  const Repeated again = repeat(run, run.build->program);
  requireStart(again.began, again.outcome);
  return breakdownIn(run, again.outcome);
}

Dialogue play(const Program& program, const RunOptions& options) {
  const RecordedRun run = {.build = program.build,
                           .conditions = session().test.conditions,
                           .options = options,
                           .keys = std::make_shared<Strings>()};
  session().test.runs.push_back(run);
  Conditions conditions = run.conditions;
  if (session().timeouts >= 3) {
    conditions.limits.cpuSeconds /= 5;
    conditions.limits.idleSeconds /= 2;
  }
  Command command = commandToRun(program, run, conditions);
  if (session().floods >= 3) command.replyKb = kLongestReplyKb;
  Dialogue dialogue(command, [run](const Outcome& outcome, const Strings&) {
    session().floods += outcome.kind == Kind::kOutput;
    session().timeouts += outcome.kind == Kind::kTime || outcome.kind == Kind::kStuck;
    return diagnose(run, outcome);
  });
  requireStart(hasBegun(command), dialogue.outcome());
  dialogue.keepKeysIn(run.keys);
  if (dialogue.guessedWaiting()) {
    flagForReview(
        "The kernel did not show the program waiting for input, so a pause was taken for it.");
  }
  return dialogue;
}

Dialogue play(const std::string& program, const RunOptions& options) {
  return play(build(recipeFor(program)), options);
}

Run runProgram(const Program& program, std::string_view input, const RunOptions& options) {
  const RecordedRun run = {program.build, session().test.conditions, options, std::string(input)};
  session().test.runs.push_back(run);
  auto [outcome, files, began] = repeat(run, program);
  requireStart(began, outcome);
  if (session().job.trace) {
    std::fprintf(stderr, "A run, with this input:\n%s\nIt printed:\n%s\n",
                 indent(excerpt(input, 4000), 4).c_str(),
                 indent(excerpt(outcome.output + outcome.errors, 4000), 4).c_str());
  }
  std::optional<Failure> failure = breakdownIn(run, outcome);
  return {std::move(outcome), std::move(files), std::move(failure)};
}

Strings probe(const Recipe& recipe, const Strings& queries,
              const std::function<std::string(const std::string&)>& describeQuery,
              const RunOptions& options) {
  constexpr std::string_view kMark = "@answer ";
  const Run run = runProgram(build(recipe), join(queries, "\n") + "\n", options);
  Strings answers;
  for (const std::string& line : splitLines(run.outcome.output)) {
    // The student's own printing may stand before it.
    if (contains(line, kMark)) answers.push_back(line.substr(line.rfind(kMark) + kMark.size()));
  }
  if (answers.size() == queries.size() && !run.failure) return answers;
  const Failure failure = run.failure.value_or(Failure(
      answers.size() < queries.size() ? "Your code ended the program instead of returning."
                                      : "Your code printed lines that only the test may print."));
  if (answers.size() >= queries.size()) throw Failure(failure);
  const std::string& query = queries[answers.size()];
  throw Failure(cat("We tried ", describeQuery ? describeQuery(query) : quote(query), ".\n",
                    failure.message()),
                failure.verdict());
}

}  // namespace parlor
