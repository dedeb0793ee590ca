// Reads the files of an exercise's folder that a task's tests are made of.
#pragma once

#include "tools/engine/model/exercise.h"

namespace parlor {

// Unless `present`, throws "exercise.yaml names " + `what`.
void requireFile(const Exercise& exercise, bool present, const std::string& what);

Strings pathsNamedBy(const Task& task);

// Those, and the headers and helpers that they bring along.
std::vector<fs::path> testFilesOf(const Exercise& exercise, const Task& task);

// Puts their contents into the task.
void readTestFiles(const Exercise& exercise, Task& task);

}  // namespace parlor
