#pragma once

#include "tools/engine/model/rubric.h"

namespace parlor {

// The Debian packages that this rubric needs besides those of tools/student.packages, in that
// file's form.
std::string packagesFor(const Rubric& rubric);

bool needsLibclang(const Rubric& rubric);

// What a machine needs, so that it is the rubric that stops a greedy program and not the kernel.
long memoryMbFor(const Rubric& rubric);

}  // namespace parlor
