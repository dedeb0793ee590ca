#include "tools/engine/inspect/history.h"

#include <algorithm>
#include <set>

#include "tools/engine/inspect/words.h"

namespace parlor {
namespace {

constexpr size_t kExamplesShown = 3;

const Strings kVague = splitWords(
    "add added adding adds again almost bug bugs change changed changes code commit commits create "
    "created delete done edit edited edits few file files final finished fix fixed fixes fixing "
    "init initial last latest little made make message minor misc modified new now number part "
    "progress push small step still submission submit test testing todo try tweak tweaks update "
    "updated updates updating upload version via wip work worked working works");

// The message without the files that it names, so that "Update nim.cpp" is only "Update".
std::string withoutFileNames(std::string_view message) {
  static const Strings kExtensions = splitWords("c cc cpp cxx h hpp md txt");
  Strings words = splitWords(message);
  std::erase_if(words, [](const std::string& word) {
    const size_t dot = word.rfind('.');
    return dot != std::string::npos && contains(kExtensions, word.substr(dot + 1));
  });
  return join(words, " ");
}

}  // namespace

Strings gitLogArguments() {
  return splitWords(
      "log --exclude=refs/stash --exclude=refs/notes/* --all --no-merges --no-show-signature "
      "--max-count=1000 --topo-order --reverse --encoding=UTF-8 -z --format=%T%n%B");
}

Strings subjectsIn(std::string_view log) {
  Strings subjects;
  for (const std::string& commit : split(log, '\0')) {
    const Strings lines = splitLines(commit);  // Its tree, then its message.
    if (lines.size() > 1) subjects.push_back(excerpt(lines[1], 100));
  }
  return subjects;
}

Verdict judgeHistory(std::string_view log, int commitsNeeded) {
  Strings commits = split(log, '\0');
  commits.pop_back();
  std::set<std::string> trees;
  std::set<Strings> informative;
  Strings passedOver;
  for (const std::string& commit : commits) {
    const std::string tree = commit.substr(0, commit.find('\n'));
    const std::string message = trim(commit.substr(tree.size()));
    std::string fault;
    if (!trees.insert(tree).second) {
      fault = "changes nothing";
    } else if (!saysSomething(withoutFileNames(message), kVague)) {
      fault = "does not say what changed";
    } else if (!informative.insert(wordsOf(message)).second) {
      fault = "repeats an earlier message";
    }
    if (!fault.empty() && passedOver.size() < kExamplesShown) {
      passedOver.push_back(cat(' ', quote(message.substr(0, message.find('\n'))), ' ', fault, '.'));
    }
  }
  Verdict verdict{{std::string(kHistoryCheck), commitsNeeded}};
  verdict.fraction = std::min(1.0, static_cast<double>(informative.size()) / commitsNeeded);
  verdict.summary =
      cat("Your git history has ", counted(commits.size(), "commit"), ", ", informative.size(),
          " with a useful message. For full points, you need ", commitsNeeded, ".");
  if (verdict.fraction < 1) {
    verdict.summary +=
        cat(join(passedOver, ""),
            " Commit each time a part works. In the message, say what the program can do now.");
  }
  return verdict;
}

}  // namespace parlor
