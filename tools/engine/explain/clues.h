// Looks in the student's files for what a piece of advice takes for granted. Each function gives
// the name of the file that has it, or "".
#pragma once

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

// A file whose name differs from `wanted` only in capitals.
std::string otherCase(const std::string& wanted, const Files& sources);

// The class `name` itself leaves a function to its subclasses, with = 0.
std::string baseClassFile(const std::string& name, const Files& sources);

// "class NAME : BASE", with no public, for a class that the message names.
std::string privateBaseFile(const std::string& message, const Files& sources);

}  // namespace parlor
