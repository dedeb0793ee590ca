// An exercise, as a value. tools/formats reads one from its folder.
#pragma once

#include "tools/engine/base/kit.h"
#include "tools/engine/model/rubric.h"

namespace parlor {

// The folder holds exercise.yaml, starter/ and reference/, and may hold docs/ (NAME.md is the
// students' page), hints.md, suite (the hidden suite's program), samples.yaml, and data.
struct Exercise {
  fs::path folder;
  Rubric rubric;
  Files starter;
  Files reference;  // Only the files of reference/; see solution() for the whole.
  Files referee;    // The source and data of a compiled suite's visible tests: "referee/NAME".

  Files data;           // What the rubric's `data` names.
  Strings executables;  // Those of `data` and `starter` that may be run.

  Files solution() const;  // The reference laid over the starter.
};

}  // namespace parlor
