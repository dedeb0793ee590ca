// Tells whose one submission is, so that it joins a class under the same id.
#pragma once

#include "tools/course/intake/class_folder.h"

namespace parlor {

// If `path` is a clone of Classroom 50, or has the name that a course system gives one student's
// file or folder.
std::optional<Download> findNamedStudent(const fs::path& path, const Exercise& exercise,
                                         ClassReader& reader);

// For any other submission, by its name or by the folders that it lies in.
Download findPlainStudent(const fs::path& path, const Exercise& exercise, ClassReader& reader);

}  // namespace parlor
