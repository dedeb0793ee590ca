// Joins the results to the roster.
#pragma once

#include "tools/model/result.h"
#include "tools/policy/roster.h"

namespace parlor {

// The results, and which of them a row of a policy file is about.
class ClassList {
 public:
  // Gives each result the roster's name and ids for it. With `wholeClass`, adds the missing, and
  // the members of a group who share another's upload. `results` must outlive this, and keep its
  // order.
  ClassList(const Roster& roster, std::vector<Result>& results, bool wholeClass);

  struct Found {
    std::vector<size_t> results;  // Empty if there is no such student.
    bool isGroup = false;         // If not, more than one result is a doubt.
  };
  Found find(const std::string& who) const;

  // The result whose upload this one has: itself, unless it is a copy.
  size_t source(size_t result) const { return sources_[result]; }

  // Takes back all that the constructor did.
  static void undo(std::vector<Result>& results);

 private:
  void matchUploads();
  void addTheRest();
  void review(size_t result, const std::string& why);

  const Roster& roster_;
  std::vector<Result>& results_;
  std::vector<std::vector<size_t>> resultsOf_;            // By person.
  std::map<std::string, std::vector<size_t>> uploadsOf_;  // By the columnKey() of a group.
  std::vector<size_t> sources_;
  Directory byResult_;
  Directory byGroup_;
};

}  // namespace parlor
