#include "tools/suite/judge.h"

#include <algorithm>

#include "tools/engine/base/tokens.h"
#include "tools/engine/process/interpreter.h"
#include "tools/engine/process/relay.h"
#include "tools/engine/process/shortage.h"
#include "tools/suite/programs.h"

namespace parlor {
namespace {

// Exit statuses.
constexpr int kIcpcAccepts = 42;
constexpr int kIcpcRejects = 43;
constexpr int kTestlibAccepts = 0;
constexpr int kTestlibGivesPoints = 7;
const std::set<int> kTestlibRejects = {1, 2, 4, 8};  // Wrong, malformed, too much, too little.

constexpr size_t kLongestRemark = 2000;

bool usesTestlib(const Judge& judge) {
  return std::ranges::any_of(judge.files, [](const auto& file) {
    if (!isSource(file.first) || !contains(file.second, "testlib.h")) return false;
    return std::ranges::any_of(includesOf(file.second), [](const Include& it) {
      return fs::path(it.name).filename() == "testlib.h";
    });
  });
}

std::string compileJudge(const Judge& judge, const fs::path& folder) {
  const Toolchain& toolchain = session().job.toolchain;
  writeFolder(folder, judge.files);
  Strings sources;
  for (const auto& [name, text] : judge.files) {
    if (isSource(name)) sources.push_back("./" + name);
  }
  const bool isC = std::ranges::all_of(sources, isCSource);
  Strings arguments = {isC ? toolchain.c : toolchain.cpp, isC ? "-std=gnu17" : "-std=gnu++20",
                       "-O1", "-w"};
  append(arguments, includeFlags(judge.files));
  append(arguments, sources);
  // It starts once for each case, and loading libraries would take longer than its work.
  append(arguments, {"-static", "-s", "-lm", "-o", ".judge"});
  Command command = instructorsCommand(arguments, folder);
  command.limits = {};
  append(*command.environment, toolchain.environment);
  const Outcome outcome = run(command);
  blameMachineIfAtFault(outcome, folder);
  if (outcome.succeeded()) return readFile(folder / ".judge");
  throw UsageError(
      cat("The judge ", judge.path, " does not compile:\n", excerpt(outcome.errors, 2000)));
}

// Where the judge runs. No student's program can look into it.
const fs::path& folderOf(const Judge& judge) {
  const fs::path& folder = session()
                               .judges.try_emplace(judge.path, session().job.scratch, "judge-")
                               .first->second.path();
  if (fs::exists(folder / ".feedback")) return folder;
  if (judge.script.empty()) {
    const Cache cache(session().job.caches.objects);
    const std::string key = cat("judge ", session().job.toolchain.version, asKey(judge.files));
    const Descriptor held = cache.hold(key);
    std::optional<std::string> program = cache.get(key);
    if (!program) cache.put(key, program.emplace(compileJudge(judge, folder)));
    writeFile(folder / ".judge", *program);
    fs::permissions(folder / ".judge", fs::perms::owner_all);
  }
  writeFolder(folder, judge.files);
  fs::create_directory(folder / ".feedback");
  return folder;
}

Command commandToJudge(const Judge& judge, const Case& test) {
  const fs::path& folder = folderOf(judge);
  fs::remove(folder / ".output");
  writeFile(folder / ".input", test.input);
  writeFile(folder / ".answer", test.output.value());
  Strings arguments = {folder / ".judge"};
  if (!judge.script.empty()) {
    arguments = interpreterFor(judge.script, judge.files.at(judge.script));
    arguments.push_back(folder / judge.script);
  }
  if (usesTestlib(judge)) {
    append(arguments, {folder / ".input", folder / ".output", folder / ".answer"});
  } else {
    append(arguments, {folder / ".input", folder / ".answer", folder / ".feedback/"});
  }
  return instructorsCommand(arguments, folder);
}

Ruling troubleWith(const Judge& judge, const std::string& what, const std::string& words = "") {
  return {.trouble = trim(cat("The judge ", judge.path, ' ', what, '\n',
                              excerptOfEnds(words, kLongestRemark)))};
}

Ruling withShare(const Judge& judge, const std::string& score, Ruling ruling) {
  const std::optional<double> share = parseNumber(score);
  if (!share || *share < 0 || *share > 1)
    return troubleWith(judge,
                       cat("gave the score ", quote(trim(score)), ", which is not from 0 to 1."));
  ruling.share = *share;
  return ruling;
}

std::optional<Ruling> testlibsRuling(const Judge& judge, const Outcome& outcome) {
  const Ruling ruling = {.forStudent = trim(outcome.errors)};
  // Its status is then the number itself, which may be 0.
  if (ruling.forStudent.starts_with("partially correct"))
    return troubleWith(
        judge, "gave _pc(), whose scale is not fixed. Use quitp() with a share from 0 to 1.");
  if (outcome.status == kTestlibAccepts) return Ruling{.share = 1};
  if (kTestlibRejects.contains(outcome.status)) return ruling;
  if (outcome.status != kTestlibGivesPoints) return std::nullopt;
  if (!judge.isScored) return troubleWith(judge, "gave points. Add \"scored: true\" beside it.");
  const size_t at = ruling.forStudent.rfind("points ", ruling.forStudent.rfind('\n') + 1);
  const Strings words = splitWords(at == std::string::npos ? "" : ruling.forStudent.substr(at));
  return withShare(judge, words.size() > 1 ? words[1] : "", ruling);
}

std::optional<Ruling> icpcRuling(const Judge& judge, const Outcome& outcome, Files feedback) {
  if (outcome.status != kIcpcAccepts && outcome.status != kIcpcRejects) return std::nullopt;
  const Ruling ruling = {
      .share = outcome.status == kIcpcAccepts ? 1.0 : 0.0,
      .forStudent = trim(feedback["teammessage.txt"]),
      .forStaff = trim(excerptOfEnds(feedback["judgemessage.txt"], kLongestRemark))};
  if (ruling.share == 0 || !judge.isScored) return ruling;
  for (const char* name : {"score_multiplier.txt", "score.txt"}) {
    if (feedback.contains(name)) return withShare(judge, feedback.at(name), ruling);
  }
  return ruling;
}

Ruling rulingOf(const Judge& judge, const Command& command, const Outcome& outcome) {
  const Files feedback = readFolder(command.folder / ".feedback");
  for (const auto& [name, text] : feedback) fs::remove(command.folder / ".feedback" / name);
  std::optional<Ruling> ruling;
  if (outcome.kind == Outcome::Kind::kExited)
    ruling =
        usesTestlib(judge) ? testlibsRuling(judge, outcome) : icpcRuling(judge, outcome, feedback);
  if (ruling) return *ruling;
  std::string words = outcome.errors;
  for (const auto& [name, text] : feedback) words += text;
  const std::string ending = outcome.succeeded() ? "ended with exit status 0, not with 42 or 43."
                                                 : describe(outcome, command.limits);
  return troubleWith(judge, cat("gave no verdict on ", session().test.result.name, ": it ", ending),
                     words);
}

// The last few lines that each side printed.
std::string retell(const std::vector<Conversation::Turn>& turns) {
  constexpr size_t kMostLines = 20;
  Strings lines;
  for (const auto& [isJudges, text] : turns) {
    for (const std::string& line : splitLines(text))
      lines.push_back(cat(isJudges ? "    judge: " : "    you:   ", excerpt(line, 200), '\n'));
  }
  if (lines.empty()) return "Nothing passed between your program and the judge.\n";
  const size_t skipped = lines.size() - std::min(lines.size(), kMostLines);
  lines.erase(lines.begin(), lines.begin() + static_cast<long>(skipped));
  return cat("Your program talked with the judge:\n",
             skipped > 0 ? cat("    (", counted(skipped, "line"), " left out)\n") : "",
             join(lines, ""));
}

}  // namespace

void prepareJudge(const Judge& judge) { folderOf(judge); }

Ruling askJudge(const Judge& judge, const Case& test, const std::string& output) {
  const Command command = commandToJudge(judge, test);
  if (usesTestlib(judge)) writeFile(command.folder / ".output", output);
  return rulingOf(judge, command, run(command, output));
}

Hearing runWithJudge(const Judge& judge, const Case& test, const Program& program,
                     const RunOptions& options) {
  RecordedRun run = {program.build, session().test.conditions, options};
  const Command judges = commandToJudge(judge, test);
  const Command programs = commandToRun(run);
  const Conversation talk =
      converse(programs, judges, usesTestlib(judge) ? kTestlibAccepts : kIcpcAccepts);
  run.input = talk.judge.output;  // With this it can run again alone, under valgrind say.
  if (talk.program && talk.program->kind != Outcome::Kind::kStuck)
    session().test.runs.push_back(run);
  Hearing hearing = {.story = retell(talk.turns), .ruling = rulingOf(judge, judges, talk.judge)};
  if (fs::exists(judges.folder / ".output"))
    hearing.ruling->result = readFile(judges.folder / ".output");
  if (!talk.program) {  // The judge had the last word, so only that counts.
    hearing.run = {
        .outcome = {.status = test.status.value_or(0), .errors = test.errors.value_or("")},
        .files = test.written};
    return hearing;
  }
  hearing.run = {*talk.program, filesLeft(programs, *talk.program),
                 breakdownIn(run, *talk.program)};
  if (talk.program->kind != Outcome::Kind::kStuck) return hearing;
  // A judge that waited for the program ends when its input does. Any other was stuck itself.
  if (talk.judge.kind == Outcome::Kind::kStuck) throw UsageError(hearing.ruling->trouble);
  hearing.run.failure = Failure(
      "Then your program and the judge waited for each other.\n"
      "The judge gets what you print only when you flush it. After each line, call fflush(stdout) "
      "in C, "
      "or print std::endl in C++. Also check that you read only what the judge sends.",
      hearing.run.failure->verdict());
  return hearing;
}

std::string describeRuling(const Ruling& ruling) {
  const std::string verdict = ruling.share == 0
                                  ? "The judge did not accept this"
                                  : cat("The judge gave this ", 100 * ruling.share, '%');
  if (ruling.forStudent.empty()) return verdict + '.';
  return cat(verdict, ". It says:\n", indent(excerptOfEnds(ruling.forStudent, kLongestRemark), 4));
}

}  // namespace parlor
