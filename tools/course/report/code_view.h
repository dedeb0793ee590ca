// Students' code as HTML, for the pages of staff. templates/code.css has its looks.
#pragma once

#include <map>
#include <set>

#include "tools/course/systems/identity.h"

namespace parlor {

std::string escapeHtml(std::string_view text);  // And makes it printable.

// Hides people's names and ids in text. The default one hides nothing.
class Disguise {
 public:
  void hide(const Identity& who);
  std::string apply(std::string_view text) const;

 private:
  bool isHidden(std::string_view word) const;

  bool isActive_ = false;
  std::set<std::string> words_;  // By columnKey().
  Strings squashedNames_;        // "exampleada"
};

// A line of HTML for each line of the file, highlighted if it is C or C++. In code the disguise
// changes only comments and strings, since a student may be called Max or Long.
Strings highlightedLines(const std::string& name, const std::string& text,
                         const Disguise& disguise = {});

// HTML to put below lines, by their numbers. 0 is for the file as a whole.
using LineNotes = std::map<int, std::string>;

// The file with its line numbers and notes. What differs from `starter` is marked.
std::string codeHtml(const std::string& name, const std::string& text, const std::string& starter,
                     const LineNotes& notes, const Disguise& disguise);

}  // namespace parlor
