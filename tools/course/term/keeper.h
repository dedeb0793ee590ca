// Brings a course's grades/ up to date.
#pragma once

#include <functional>

#include "tools/course/publish/publisher.h"
#include "tools/course/term/course_work.h"
#include "tools/course/term/term.h"

namespace parlor {

// Grades a download into its folder of grades.
using GradeDownload =
    std::function<void(const Assignment&, const AssignedWork&, const PublishOptions&)>;

class TermKeeper {
 public:
  // Without `grade` no code is run, and the grades of a new download are open.
  TermKeeper(const fs::path& folder, PublishOptions options, GradeDownload grade = nullptr);

  // What the last run said of the term, if nothing has changed since.
  std::optional<std::string> summaryIfCurrent() const;

  // A mistake in any of the course's files throws UsageError before anything is written. The term
  // refers to this object, which from now on keeps other runs waiting.
  Term update();

  const GradeFolder& folder() const { return lock_.value(); }

 private:
  struct Progress {
    Stamp grading;
    Stamp reports;
    std::optional<std::vector<Result>> before;  // If this run has changed the folder.
  };

  void takeStamps();
  Stamp termStamp() const;
  bool needsGrading(const AssignedWork& work) const;
  bool needsRetry(const AssignedWork& work) const;
  Policy policyOf(const AssignedWork& work) const;
  std::vector<Identity> uploadersOf(const AssignedWork& work);
  std::string checkEverything();
  void beginChange(const AssignedWork& work);
  void publishAgain(const AssignedWork& work);
  Column readColumn(const AssignedWork& work);
  bool payLateDays(std::vector<Column>& columns);
  void finish(const AssignedWork& work) const;
  void writePages(const Term& term) const;

  Course course_;
  PublishOptions options_;
  GradeDownload grade_;
  std::vector<AssignedWork> work_;
  std::vector<Progress> progress_;  // For each of those.
  std::set<fs::path> withMishaps_;  // The folders of grades that grading again may mend.
  std::optional<GradeFolder> lock_;
};

}  // namespace parlor
