#include "tools/course/publish/comparison.h"

#include <algorithm>

#include "tools/course/report/page.h"
#include "tools/course/similarity/pages.h"
#include "tools/engine/base/kit.h"
#include "tools/engine/process/parallel.h"
#include "tools/formats/hash.h"
#include "tools/formats/output.h"

namespace parlor {
namespace {

constexpr const char* kSimilarityPage = "similarity.html";
constexpr const char* kSimilarityTable = "similarity.csv";
constexpr int kMethodOfComparing = 1;  // Raise it if the same inputs come to give other files.
constexpr std::string_view kComparedInputs = ".parlor/compared";  // Their hash, as last written.

std::map<std::string, std::string> wrongOutputsOf(const Result& result) {
  std::map<std::string, std::string> outputs;
  for (const TaskResult& task : result.tasks) {
    const auto failed = std::ranges::find_if(task.tests, &TestResult::isFailure);
    if (failed == task.tests.end() || !failed->findings.empty() ||
        contains(result.notAttempted, task.id))
      continue;
    outputs[cat(task.id, ": ", sentenceFromName(failed->name))] =
        excerptOfEnds(failed->message, 2000);
  }
  return outputs;
}

// Earlier releases left no receipt beside these files, so they are known by how they begin.
bool isEarlierComparison(const fs::path& file) {
  if (!fs::is_regular_file(fs::symlink_status(file)) || hasReceipt(file)) return false;
  const std::string text = readFile(file);
  if (file.filename() == kSimilarityPage) return contains(text, kPageSignature);
  return text.starts_with("first,second,score,through\n") ||
         text.starts_with("first,second,score\n");
}

void replaceComparisonFile(const fs::path& file, std::string_view contents, Readers readers) {
  if (isEarlierComparison(file)) fs::remove(file);
  writeOutput(file, contents, readers);
}

Files comparisonFiles(const Exercise& exercise, std::vector<ComparedCode> works,
                      std::vector<OutsideSet> sets, const ComparisonOptions& options,
                      bool isWithGrades) {
  if (!exercise.reference.empty())
    works.push_back({.code = codeToCompare(exercise.solution()), .source = "the reference"});
  for (OutsideSet& set : sets) {
    for (ComparedCode& work : set.works) {
      work.source = set.label;
      works.push_back(std::move(work));
    }
  }
  const SimilarityPage page = {exercise.rubric.title, codeToCompare(exercise.starter),
                               options.anonymous, isWithGrades};
  const Ranking ranking = rankPairs(std::move(works), page.starter, options.jobs);
  Files files;
  files[kSimilarityTable] = similarityCsv(ranking);
  files[kSimilarityPage] = similarityHtml(ranking, page, options.jobs);
  return files;
}

// Of all that the two files are made from, without opening anyone's work.
std::string hashOfInputs(const Exercise& exercise, const GradeFolder& folder,
                         const std::vector<Result>& results, bool anonymous) {
  Strings parts = {cat(kMethodOfComparing),
                   hashFiles(readFolder(kitPath("tools/course/similarity/templates"))),
                   exercise.rubric.title,
                   hashFiles(exercise.starter),
                   hashFiles(exercise.reference),
                   hashOfRememberedSets(folder),
                   anonymous ? "anonymous" : "named"};
  for (const Result& result : results) {
    const Identity& who = result.who;
    append(parts, {who.student, who.name, join(who.aliases, "\n"), join(who.partners, "\n"),
                   who.submittedAt, result.group, result.copiedFrom, result.submissionHash,
                   statusName(result.status), hashFiles(wrongOutputsOf(result))});
  }
  return hashText(join(parts, std::string(1, '\0')));
}

}  // namespace

ComparedCode workOf(const Identity& who, Files files, const ComparisonOptions& options) {
  Strings passedOver;
  ComparedCode work = {who, codeToCompare(std::move(files), &passedOver)};
  for (const std::string& name : passedOver) {
    options.tell(
        cat("Note: ", name, " of ", who.student, " is huge or generated, and was not compared."));
  }
  return work;
}

std::vector<ComparedCode> worksOf(const GradeFolder& folder, const std::vector<Result>& results,
                                  const ComparisonOptions& options) {
  std::vector<const Result*> owners;
  std::map<std::string, std::vector<Identity>> members;
  for (const Result& result : results) {
    if (result.copiedFrom.empty()) {
      owners.push_back(&result);
    } else {
      members[result.copiedFrom].push_back(result.who);
    }
  }
  std::vector<ComparedCode> works(owners.size());
  inParallel(owners.size(), options.jobs, [&](size_t i) {
    const Result& result = *owners[i];
    works[i] = workOf(result.who, folder.submissionIfKept(result), options);
    works[i].group = result.group;
    works[i].wrongOutputs = wrongOutputsOf(result);
  });
  for (ComparedCode& work : works) work.members = members[work.who.student];
  return works;
}

void guardComparison(const fs::path& out) {
  for (const char* name : {kSimilarityTable, kSimilarityPage}) {
    if (!isEarlierComparison(out / name)) guardOutput(out / name);
  }
}

void writeComparison(const Exercise& exercise, std::vector<ComparedCode> works,
                     std::vector<OutsideSet> sets, const fs::path& out,
                     const ComparisonOptions& options) {
  guardComparison(out);
  const Files files = comparisonFiles(exercise, std::move(works), std::move(sets), options, false);
  for (const auto& [name, text] : files) replaceComparisonFile(out / name, text, Readers::kOwner);
}

bool needsComparison(const GradeFolder& folder, const RunRecord& record,
                     const std::vector<Result>& results) {
  if (fs::exists(folder.path() / kSimilarityPage) || record.isWholeClass()) return true;
  const auto isAnotherUpload = [&](const Result& it) {
    return &it != results.data() && !arePartners(it, results[0]);
  };
  return record.shard.count == 1 && std::ranges::any_of(results, isAnotherUpload);
}

void updateComparison(const Exercise& exercise, const GradeFolder& folder,
                      const std::vector<Result>& results, const ComparisonOptions& options) {
  const fs::path stamp = folder.path() / kComparedInputs;
  // Whose work is gone counts as an input, since it may come back.
  const std::set<std::string> kept = folder.uploadTags();
  std::string inputs = hashOfInputs(exercise, folder, results, options.anonymous) + '\n';
  for (const Result& result : results) {
    if (result.status != Status::kGraded || kept.contains(uploadTag(result.submissionHash)))
      continue;
    options.tell(cat("Note: The copy of ", result.who.student,
                     "'s work is gone, and was not compared. Grade the class again."));
    inputs += result.who.student + '\n';
  }
  if (fs::exists(stamp) && readFile(stamp) == inputs &&
      fs::exists(folder.path() / kSimilarityPage) && fs::exists(folder.path() / kSimilarityTable))
    return;

  const Files files = comparisonFiles(exercise, worksOf(folder, results, options),
                                      rememberedSets(folder), options, true);
  fs::remove(stamp);
  for (const auto& [name, text] : files) {
    const fs::path file = folder.path() / name;
    if (canBeOverwritten(file) || isEarlierComparison(file)) {
      replaceComparisonFile(file, text, Readers::kEveryone);  // The folder is closed.
    } else {
      options.tell(cat("Note: ", shownPath(file),
                       " is not as Parlor wrote it, so it stays. Move it to get a current one."));
    }
  }
  replaceFile(stamp, inputs);
}

}  // namespace parlor
