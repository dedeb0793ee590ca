// `parlor questions` in a folder of grades: whom to ask, questions.json, and the sheets to print.
#pragma once

#include "tools/course/publish/grade_folder.h"
#include "tools/engine/model/question.h"

namespace parlor {

struct StudentsQuestions {
  const Result* result = nullptr;
  Questions questions;
};

// All who have work, or `size` of them: those flagged for copying first, and the rest by lot.
std::vector<const Result*> whomToAsk(const GradeFolder& folder, const std::vector<Result>& results,
                                     std::optional<size_t> size, int round);

void writeQuestions(const Exercise& exercise, const GradeFolder& folder,
                    const std::vector<StudentsQuestions>& all, int round);

// By the uploadTag() of the work that they are about, so a newer upload has none.
std::map<std::string, Questions> readQuestions(const GradeFolder& folder);

}  // namespace parlor
