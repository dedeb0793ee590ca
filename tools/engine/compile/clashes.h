// Keeps the names of a file of tests apart from the student's, who cannot know them.
//
// A name that both define is changed in the text of the tests. That also parts what a linker would
// merge in silence: inline functions, classes and templates. What cannot be renamed there, such as
// an operator, is changed in the tests' objects.
#pragma once

#include "tools/engine/compile/compiler.h"
#include "tools/engine/compile/request.h"

namespace parlor {

// The names that `tests` define, but for those by which they and the `solution` call one another.
Strings ownNamesOf(const Files& tests, const Files& solution);

// The request's secret files, with a new name for each of its `ownNames` that the student has too.
Files secretsKeptApart(const BuildRequest& request);

// The symbols that both `tests` and `others` define, of those that the code of `secret` does.
std::set<std::string> clashingSymbols(const Objects& tests, const Objects& others,
                                      const Files& secret);

}  // namespace parlor
