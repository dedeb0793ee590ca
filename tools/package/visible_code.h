// Files of unit tests, cut down to the tests that students may read.
#pragma once

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"
#include "tools/engine/base/tokens.h"
#include "tools/engine/model/rubric.h"

namespace parlor {

// Keeps the tests that have these names, the declarations that they use, and every directive.
// `namesakes` are those of them that share a name. The others of that name stay with an empty body,
// so that all are called as they were.
Files withOnlyTests(Files sources, Strings names, const std::vector<Namesake>& namesakes = {});

// The word by which other code asks for a declaration; "" if it works without being named.
std::string nameOfDeclaration(const Tokens& tokens);

std::string withoutEmptyStretches(const std::string& code);

}  // namespace parlor
