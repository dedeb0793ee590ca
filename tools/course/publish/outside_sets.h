// Code from outside a class, which `--against` names. A folder of grades keeps a copy of each set,
// so that the original may move away.
#pragma once

#include "tools/course/publish/grade_folder.h"
#include "tools/course/similarity/ranking.h"

namespace parlor {

struct OutsideSet {
  std::string label;  // Its path as the user typed it.
  fs::path origin;
  std::vector<ComparedCode> works;
};

std::vector<OutsideSet> rememberedSets(const GradeFolder& folder);  // By label.
std::string hashOfRememberedSets(const GradeFolder& folder);

// It takes the place of an earlier set from the same origin.
void rememberSet(const GradeFolder& folder, OutsideSet set);

// By its label or its path. Throws UsageError if there is no such set.
void forgetSet(const GradeFolder& folder, const std::string& name);

}  // namespace parlor
