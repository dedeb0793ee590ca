// Questions about a student's own code. docs/questions.md has the kinds.
#pragma once

#include "tools/engine/base/text.h"

namespace parlor {

// Its line is the answer, so it is shown only with that.
inline constexpr std::string_view kLocate = "locate";

struct Question {
  std::string kind;
  std::string text;
  std::string file;
  int line = 0;
  std::string answer;
};

struct Questions {
  std::vector<Question> list;
  std::string note;  // Why there are fewer than five.
};

}  // namespace parlor
