// A line without its decoration, as the readers of screen.h take it.
#pragma once

#include "tools/engine/base/text.h"

namespace parlor::yahtzee {

bool isLetter(char c);

// Just the words (in lower case), numbers, stars and round brackets of a line, each between blanks.
std::string plain(const std::string& line);

// The words of plain text, without its numbers.
Strings wordsIn(const std::string& plainText);

std::optional<int> numberFrom(const std::string& word);

// The first number or star of plain text, or "". One in brackets is a remark if there is another.
std::string valueIn(std::string_view text);

}  // namespace parlor::yahtzee
