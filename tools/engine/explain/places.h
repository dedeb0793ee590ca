// Finds the student's own line in what a tool printed.
#pragma once

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

inline constexpr size_t kMostBytes = 100'000;  // That are read of what a tool printed.

// A line of one of the student's files.
struct Place {
  std::string file;
  long long line = 0;  // From 1; 0 if there is no place.
  long long column = 0;
};

// Whether a file is code, and small enough to search. A larger one is a library's.
inline bool isStudentsCode(const std::string& name, const std::string& text) {
  return (isSource(name) || isHeader(name)) && text.size() <= kMostBytes;
}

// The first lines that are not empty, none too long.
Strings boundedLines(std::string_view text);

// The first FILE:LINE or FILE:LINE:COLUMN in a tool's line that is the student's.
Place placeIn(const std::string& line, const Files& sources);

std::string sourceLine(const Place& place, const Files& sources);

// "nim.cpp, line 3:" and that line; "" if there is no place.
std::string showPlace(const Place& place, const Files& sources);

}  // namespace parlor
