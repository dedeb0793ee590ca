// An exercise's folder, and the folder in which Parlor keeps its own files.
#pragma once

#include "tools/model/rubric.h"

namespace parlor {

// The folder holds exercise.yaml, starter/ and reference/, and may hold docs/ (NAME.md is the
// students' page), suite (the hidden suite's program), samples.yaml, and data.
struct Exercise {
  fs::path folder;
  Rubric rubric;
  Files starter;
  Files reference;  // Only the files of reference/; see overlay() for the whole.
};

// A built-in exercise by its name, or an instructor's by its folder. Throws UsageError.
Exercise loadExercise(const std::string& nameOrFolder);

Strings builtInExercises();

// The files and folders that decide an exercise's results. An instructor's folder may hold more.
std::vector<fs::path> gradingParts(const Exercise& exercise);

// A GoogleTest file and the headers beside it, but for those that students write or are given.
std::vector<fs::path> linkedFiles(const Exercise& exercise, const LinkedFile& linked);

// One of Parlor's own files, by its path in the source tree: "tools/runtime/shim.c". Bazel's
// runfiles and an installed copy are laid out alike.
fs::path kitPath(const fs::path& file = "");

// How to start one of Parlor's own programs. A packaged copy brings its own loader and libraries.
Strings kitCommand(const fs::path& program);

}  // namespace parlor
