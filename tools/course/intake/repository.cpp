#include "tools/course/intake/repository.h"

#include <algorithm>

#include "tools/course/intake/gather.h"
#include "tools/course/intake/locate.h"
#include "tools/course/intake/paths.h"
#include "tools/engine/base/tokens.h"
#include "tools/engine/process/process.h"
#include "tools/engine/process/shortage.h"

namespace parlor {
namespace {

struct Commit {
  std::string id;
  Moment time;
};

// Only the references and objects, so no hook or setting of the student's. Of several repositories
// this takes the outermost.
Files outermostRepository(const Files& history) {
  std::string head;
  for (const auto& [path, bytes] : history) {
    if (path.ends_with(".git/HEAD") && (head.empty() || path.size() < head.size())) head = path;
  }
  if (head.empty()) throw BadArchive("it has no .git");
  Files files = {{"refs/.keep", ""}, {"info/attributes", "* -export-ignore -export-subst\n"}};
  for (const auto& [path, bytes] : history) {
    if (!isInside(path, folderOf(head))) continue;
    const std::string name = below(path, folderOf(head));
    if (!clashes(files, name)) files[name] = bytes;
  }
  return files;
}

// Git works on a copy, confined to a folder of its own. Its methods throw BadArchive if git
// refuses.
class Repository {
 public:
  Repository(Files files, const Confinement& confinement)
      : files_(std::move(files)), confinement_(confinement), copy_(confinement.folder() / "git") {
    writeFolder(copy_ / ".git", files_);
  }

  // The newest first.
  std::vector<Commit> commits() const {
    std::vector<Commit> commits;
    for (const std::string& line :
         splitLines(git({"log", "--first-parent", "--format=%H %ct", "HEAD", "--"}))) {
      const Strings words = splitWords(line);
      if (words.size() == 2) commits.push_back({words[0], {parseInteger(words[1]).value_or(0), 0}});
    }
    return commits;
  }

  bool hasOtherBranches() const {
    return !git({"rev-list", "-1", "--all", "--not", "HEAD", "--"}).empty();
  }

  // It takes the place of the one before.
  Upload::Part checkOut(const Commit& commit) const {
    git({"archive", "--format=tar", "--output=work.tar", commit.id});
    const fs::path work = confinement_.folder() / "work.tar";
    fs::rename(copy_ / "work.tar", work);
    if (!fs::is_regular_file(fs::symlink_status(work))) throw BadArchive("git wrote no archive");
    return {work};
  }

  // Later commits are dropped, so that they earn no marks for the history.
  Upload::Part historyUpTo(const Commit& commit) const {
    const fs::path folder = confinement_.folder() / "history";
    for (const auto& [name, bytes] : files_) {
      if (!isInside(name, "refs") && name != "packed-refs") writeFile(folder / name, bytes);
    }
    writeFile(folder / "HEAD", commit.id + '\n');
    return {folder, ".git"};
  }

 private:
  std::string git(Strings arguments) const {
    arguments.insert(arguments.begin(), "git");
    Command command = confinement_.tool(
        arguments, copy_, {.cpuSeconds = 20, .memoryMb = 1024, .outputKb = 8192, .diskMb = 512});
    Strings environment = command.environment.value_or(Strings());
    append(environment, {"GIT_DIR=.git", "GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=/dev/null",
                         "GIT_NO_REPLACE_OBJECTS=1"});
    command.environment = environment;
    const Outcome outcome = run(command);
    blameMachineIfAtFault(outcome, copy_);
    if (!outcome.succeeded()) throw BadArchive(excerpt(trim(outcome.errors), 200));
    return outcome.output;
  }

  Files files_;
  const Confinement& confinement_;
  fs::path copy_;
};

// The place of the last commit that is in time, else of the last that is late, among those that
// `count`. It is left checked out, as `work`.
std::optional<size_t> findCommit(const Repository& repository, const std::vector<Commit>& commits,
                                 const std::function<bool(const Moment&)>& isInTime,
                                 const std::function<bool(const Upload&)>& counts,
                                 Upload::Part& work) {
  constexpr int kMostTried = 20;  // Work stays in later commits, unless it is deleted again.
  for (const bool inTime : {true, false}) {
    int tried = 0;
    for (size_t i = 0; i < commits.size() && tried < kMostTried; ++i) {
      if (isInTime(commits[i].time) != inTime) continue;
      ++tried;
      work = repository.checkOut(commits[i]);
      if (counts({.parts = {work}})) return i;
    }
  }
  return {};
}

bool addsCode(const Upload& upload, const Exercise& exercise) {
  const Files files = loadSubmission(upload, exercise).files;
  const Catalog catalog(exercise);
  return std::ranges::any_of(files, [&](const auto& it) {
    return isCode(it.first) && catalog.isWork(it.first, it.second);
  });
}

// More than a name in a comment, which many commit on the first day.
bool changesStatements(const Upload& upload, const Exercise& exercise) {
  const Catalog catalog(exercise);
  return std::ranges::any_of(loadSubmission(upload, exercise).files, [&](const auto& it) {
    if (!isCode(it.first) || !catalog.isTelling(it.first) || !catalog.isWork(it.first, it.second))
      return false;
    const auto given = exercise.starter.find(it.first);
    return given == exercise.starter.end() ||
           !std::ranges::equal(tokensWithoutComments(it.second),
                               tokensWithoutComments(given->second), {}, &Token::text,
                               &Token::text);
  });
}

// An upload that cannot be read has none; loading it will say why.
Files historyOf(const Upload& upload, const Exercise& exercise) {
  try {
    return upload.known.unreadable.empty() ? gather(upload.parts, exercise).history : Files();
  } catch (const std::runtime_error&) {
    return {};
  }
}

}  // namespace

void rewindUpload(Upload& upload, const Exercise& exercise,
                  const std::function<bool(const Moment&)>& isInTime,
                  const Confinement& confinement) {
  Submission& known = upload.known;
  try {
    const Repository repository(outermostRepository(historyOf(upload, exercise)), confinement);
    const std::vector<Commit> commits = repository.commits();
    if (commits.empty()) throw BadArchive("it has no commit");
    Upload::Part work;
    // A template may bring sources of its own, so they count only where there is no other work.
    const auto hasWork = [&](const Upload& it) { return holdsOwnCode(it, exercise); };
    const auto hasCode = [&](const Upload& it) { return addsCode(it, exercise); };
    const auto hasStatements = [&](const Upload& it) { return changesStatements(it, exercise); };
    std::optional<size_t> place = findCommit(repository, commits, isInTime, hasStatements, work);
    if (!place) place = findCommit(repository, commits, isInTime, hasWork, work);
    if (!place && hasWork(upload)) throw BadArchive("its work is in no commit");
    if (!place && hasCode(upload)) place = findCommit(repository, commits, isInTime, hasCode, work);
    if (!place) {
      if (repository.hasOtherBranches())
        known.review.emplace_back(
            "Its current branch has no work, but another branch has commits.");
      upload.who.submittedAt = formatMoment(commits[0].time);
      known.unreadable = loadSubmission(upload, exercise).unreadable;
      if (known.unreadable.empty())
        known.unreadable = "Your repository has only the starter code. No commit has your work.";
      return;
    }
    const Commit& chosen = commits[*place];
    upload.parts = {work, repository.historyUpTo(chosen)};
    upload.who.submittedAt = formatMoment(chosen.time);
    known.repairs.push_back(
        cat("We graded your commit ", chosen.id.substr(0, 8), " of ", upload.who.submittedAt, '.'));
    if (!isInTime(chosen.time)) {
      known.review.emplace_back(
          "No commit with work is in time, so the last one was graded, as late work.");
      return;
    }
    const size_t late = std::ranges::count_if(commits.begin(), commits.begin() + *place,
                                              std::not_fn(isInTime), &Commit::time);
    if (late == 0) return;
    known.repairs.push_back(cat("Not used (after the deadline): ", counted(late, "commit"), '.'));
    known.doubts.emplace_back("It loses marks, and has commits after the deadline.");
  } catch (const BadArchive& error) {
    known.review.push_back(
        cat("It could not be taken back to the deadline, and was graded as it is: ", error.what(),
            '.'));
  }
}

}  // namespace parlor
