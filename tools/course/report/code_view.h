// Students' code as HTML, for the pages of staff. templates/code.css has its looks.
#pragma once

#include <map>

#include "tools/course/report/disguise.h"

namespace parlor {

std::string escapeHtml(std::string_view text);  // And makes it printable.

// A line of HTML for each line of the file, highlighted if it is C or C++.
Strings highlightedLines(const std::string& name, const std::string& text,
                         const Disguise& disguise = {});

// HTML to put below lines, by their numbers. 0 is for the file as a whole.
using LineNotes = std::map<int, std::string>;

// The file with its line numbers and notes. What differs from `starter` is marked.
std::string codeHtml(const std::string& name, const std::string& text, const std::string& starter,
                     const LineNotes& notes, const Disguise& disguise);

}  // namespace parlor
