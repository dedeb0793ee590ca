#include "tools/package/manifest.h"

#include "tools/engine/model/job.h"

namespace parlor {

std::string manifestOf(const Exercise& exercise) {
  Exercise known = {.rubric = exercise.rubric, .starter = exercise.starter};
  for (Task& task : known.rubric.tasks) {
    if (task.hints.empty() && !task.hint.empty()) task.hints = {task.hint};
    task.cases.reset();
    task.dialogues.clear();
    task.linked.reset();
  }
  return encodeExercise(known);
}

}  // namespace parlor
