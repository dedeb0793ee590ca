#pragma once

#include "tools/engine/model/rubric.h"

namespace parlor {

// Debian's packages that grading needs besides the compiler, each with a file that shows it is
// there.
std::map<std::string, fs::path> packagesNeededBy(const Rubric& rubric);

// The Debian packages that this rubric needs besides those of tools/student.packages, in that
// file's form.
std::string packagesFor(const Rubric& rubric);

bool needsLibclang(const Rubric& rubric);

// What a machine needs, so that it is the rubric that stops a greedy program and not the kernel.
long memoryMbFor(const Rubric& rubric);

}  // namespace parlor
