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

// The tasks to finish for the next letter, none of them spare. Cheap means nearly passing; among
// equals it is the rubric's order, with extra credit last. A task comes after those that it needs.
// With no letter to aim for, the steps are the three cheapest.
NextSteps nextSteps(const Rubric& rubric, const Result& result);

}  // namespace parlor
