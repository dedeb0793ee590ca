#include "tools/course/intake/repository.h"

#include <algorithm>

#include "tools/course/intake/gather.h"
#include "tools/course/intake/paths.h"
#include "tools/engine/process/process.h"
#include "tools/engine/process/shortage.h"

namespace parlor {
namespace {

struct Commit {
  std::string id;
  Moment time;
};

// Git sees only a copy of the references and objects, so no hook or setting of the student's.
class Repository {
 public:
  explicit Repository(fs::path folder) : folder_(std::move(folder)) {}

  // Returns whether the upload has a repository. Of several it takes the outermost.
  bool copyFrom(const Files& history) const {
    std::string head;
    for (const auto& [path, bytes] : history) {
      if (path.ends_with(".git/HEAD") && (head.empty() || path.size() < head.size())) head = path;
    }
    if (head.empty()) return false;
    Files files = {{"refs/.keep", ""}, {"info/attributes", "* -export-ignore -export-subst\n"}};
    for (const auto& [path, bytes] : history) {
      if (!isInside(path, folderOf(head))) continue;
      const std::string name = below(path, folderOf(head));
      if (!clashes(files, name)) files[name] = bytes;
    }
    writeFolder(folder_ / ".git", files);
    return true;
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

  // Later commits are dropped too, so that they earn no marks for the history.
  std::vector<Upload::Part> checkOut(const Commit& commit) const {
    git({"archive", "--format=tar", "--output=work.tar", commit.id});
    removeFolder(folder_ / ".git/refs");
    fs::remove(folder_ / ".git/packed-refs");
    writeFile(folder_ / ".git/HEAD", commit.id + '\n');
    return {{folder_ / "work.tar"}, {folder_ / ".git", ".git"}};
  }

 private:
  // Throws BadArchive if git refuses.
  std::string git(Strings arguments) const {
    arguments.insert(arguments.begin(), "git");
    const Outcome outcome =
        run({.arguments = arguments,
             .folder = folder_,
             .environment = Strings{"GIT_DIR=.git", "GIT_CONFIG_NOSYSTEM=1",
                                    "GIT_CONFIG_GLOBAL=/dev/null", "GIT_NO_REPLACE_OBJECTS=1"},
             .limits = {.cpuSeconds = 20, .memoryMb = 1024, .outputKb = 8192, .diskMb = 512}});
    blameMachineIfAtFault(outcome, folder_);
    if (!outcome.succeeded()) throw BadArchive(excerpt(trim(outcome.errors), 200));
    return outcome.output;
  }

  fs::path folder_;
};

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
                  const std::function<bool(const Moment&)>& isInTime, const fs::path& scratch) {
  Submission& known = upload.known;
  const Repository repository(scratch);
  try {
    if (!repository.copyFrom(historyOf(upload, exercise))) throw BadArchive("it has no .git");
    const std::vector<Commit> commits = repository.commits();
    if (commits.empty()) throw BadArchive("it has no commit");
    auto chosen = std::ranges::find_if(commits, isInTime, &Commit::time);
    if (chosen == commits.end()) {
      known.review.emplace_back("No commit is in time, so the last one was graded, as late work.");
      chosen = commits.begin();
    }
    upload.parts = repository.checkOut(*chosen);
    upload.who.submittedAt = formatMoment(chosen->time);
    known.repairs.push_back(cat("The commit ", chosen->id.substr(0, 8), " of ",
                                upload.who.submittedAt, " was graded."));
    if (chosen == commits.begin()) return;
    known.repairs.push_back(
        cat("Left out as after the deadline: ", counted(chosen - commits.begin(), "commit"), '.'));
    known.doubts.emplace_back("It loses marks, and has commits after the deadline.");
  } catch (const BadArchive& error) {
    known.review.push_back(
        cat("It could not be taken back to the deadline, and was graded as it is: ", error.what(),
            '.'));
  }
}

}  // namespace parlor
