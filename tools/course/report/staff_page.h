// What staff see of one student: the code and every test, whatever the rubric hides.
#pragma once

#include "tools/course/report/code_view.h"
#include "tools/course/results/result.h"

namespace parlor {

// The upload laid over the starter, without its git history.
Files filesAsGraded(const Exercise& exercise, const Result& result, Files upload);

struct WorkViewOptions {
  Disguise disguise;
  // It then leaves out unchanged files, and the comments that the page adds itself.
  bool isForMarking = false;
};

// The files with their findings, and the tests, as part of a page. The disguise spares the
// starter's words.
std::string workHtml(const Exercise& exercise, const Result& result, const Files& upload,
                     WorkViewOptions options);

// Writes out/students/STUDENT/staff.html for results[index]. Several threads may call it at once.
void writeStaffPage(const Exercise& exercise, const std::vector<Result>& results, size_t index,
                    const Files& upload, const fs::path& out);

}  // namespace parlor
