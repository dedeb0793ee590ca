#pragma once

#include "tools/engine/model/rubric.h"

namespace parlor {

// The Debian packages that this rubric needs besides those of tools/student.packages, in that
// file's form.
std::string packagesFor(const Rubric& rubric);

}  // namespace parlor
