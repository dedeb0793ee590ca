#pragma once

#include "tools/course/results/result.h"

namespace parlor {

struct NextSteps {
  struct Step {
    const Task* task = nullptr;
    double gain = 0;       // After the steps before it.
    bool unlocks = false;  // Some of the gain is from tasks that wait for this one.
  };

  std::string letter;  // Empty if there is no better letter, or none within reach.
  double gap = 0;      // The points to that letter.
  std::vector<Step> steps;
};

// Few tasks that reach the next letter, after any late penalty; none of them is spare. If one task
// is enough, it is the one that is nearest to passing. A task comes after those that it needs. With
// no letter to aim for, the steps are the three that are nearest to passing.
NextSteps nextSteps(const Rubric& rubric, const Result& result);

}  // namespace parlor
