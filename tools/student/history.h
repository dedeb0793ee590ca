// What git knows about a student's folder. The student's repository is only ever read.
#pragma once

#include "tools/student/work.h"

namespace parlor {

inline constexpr std::string_view kHistoryBundle = "history.bundle";

// A git bundle of the commits that changed the folder, each cut down to the folder, so that other
// work in the same repository stays at home. In Parlor's own repository the starter's commits are
// left out too. With no such commits: the folder's own history.bundle if it has one, else "".
std::string bundleHistory(const Workspace& workspace);

bool isHistoryGraded(const Rubric& rubric);

// In Parlor's own repository, the starter as it was before the student's commits; else nothing.
Files starterFromGit(const Workspace& workspace);

}  // namespace parlor
