// What could be asked about one student's code.
#pragma once

#include <functional>

#include "tools/engine/model/question.h"
#include "tools/grader/questions/runs.h"

namespace parlor {

struct Material {
  TracedCode code;
  std::vector<TracedRun> runs;
  std::set<size_t> sitesThatRun;  // Only the student's own.
};

// Some take more runs, so they are worked out only when they are wanted, and may come to nothing.
struct Candidate {
  size_t site = 0;
  std::function<std::optional<Question>()> make;
  bool isGuessable = false;  // Without the code.
};
using Candidates = std::vector<Candidate>;

// These refer to the material. The kind, the file and the line are left for the caller to fill in.
Candidates followQuestions(const Material& material);
Candidates locateQuestions(const Material& material);
Candidates predictQuestions(const Material& material);
Candidates changeQuestions(const Material& material);

}  // namespace parlor
