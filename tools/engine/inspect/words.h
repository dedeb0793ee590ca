// Tells words that say something from padding, in names, comments and commit messages.
#pragma once

#include <string_view>

#include "tools/engine/base/text.h"

namespace parlor {

// The runs of letters, in lower case and split at humps: "maxTake_2 beans" gives max, take, beans.
// Every character beyond ASCII is a letter, and each of a script without spaces is a word.
Strings wordsOf(std::string_view text);

// Whether a word from wordsOf() is a stand-in for a real one: foo, blah, asdf, xxx.
bool isFiller(std::string_view word);

// Whether `text` has two different words, and one that is not filler, grammar or in `vague`.
bool saysSomething(std::string_view text, const Strings& vague);

}  // namespace parlor
