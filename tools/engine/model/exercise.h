// An exercise, as a value. tools/formats reads one from its folder.
#pragma once

#include <tuple>

#include "tools/engine/base/kit.h"
#include "tools/engine/model/rubric.h"

namespace parlor {

// The folder holds exercise.yaml, starter/ and reference/, and may hold docs/ (NAME.md is the
// students' page), hints.md, suite (the hidden suite's program), samples.yaml, and data.
struct Exercise {
  fs::path folder;
  Rubric rubric;
  Files starter;    // Without `referee`.
  Files reference;  // Only the files of reference/; see solution() for the whole.
  Files referee;    // The files of starter/ that are visible tests, and so nobody's work.

  Files data;           // What the rubric's `data` names.
  Strings executables;  // Those of `data` and `starter` that may be run.

  Files solution() const;  // The reference laid over the starter.

  auto fields() { return std::tie(folder, rubric, starter, reference, referee, data, executables); }
};

}  // namespace parlor
