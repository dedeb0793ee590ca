// What a course's folder holds for each assignment, and whether that is new.
#pragma once

#include "tools/course/policy/course.h"
#include "tools/engine/model/exercise.h"

namespace parlor {

struct AssignedWork {
  size_t index = 0;   // In Course::assignments.
  Exercise exercise;  // For work with no code, only a rubric.
  fs::path download;  // Empty if there is none yet.
  fs::path grades;
};

// Adds a note on each download that is for no assignment. Throws UsageError.
std::vector<AssignedWork> findWork(const Course& course, Strings& notes);

// A stamp changes whenever its step has to be done again. It is kept once that step has ended, so
// a run that is cut short leaves the step undone.
class Stamp {
 public:
  // For grading a download, and for writing an assignment's reports.
  static Stamp ofGrading(const Course& course, const AssignedWork& work);
  static Stamp ofReports(const Course& course, const AssignedWork& work);
  // For the term's pages. `inputs` joins the values of the others.
  static Stamp ofTerm(const Course& course, const std::string& inputs);

  const std::string& value() const { return value_; }
  bool isKept() const;
  void keep() const;
  void forget() const { fs::remove(file_); }

 private:
  Stamp(fs::path file, const std::string& state);

  fs::path file_;
  std::string value_;
};

// For a course that has no roster.csv: the text of one, with all who have handed something in.
std::string rosterOfUploads(const std::vector<std::vector<Identity>>& byAssignment);

}  // namespace parlor
