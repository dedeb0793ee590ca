// What the main of a suite's process calls. The grader and the students' side each have one.
#pragma once

#include <functional>
#include <memory>

#include "tools/engine/model/job.h"
#include "tools/engine/process/confinement.h"

namespace parlor {

using Confiner = std::function<std::unique_ptr<Confinement>(const Job&)>;

// The other end of askSuite(): reads a job, does it and prints the answer. Returns the exit status.
// Only the grader has an `asker`, for Job::round.
using Asker = Questions (*)(int round);
int answerJob(int argc, char** argv, const Confiner& confiner, Asker asker = nullptr);

}  // namespace parlor
