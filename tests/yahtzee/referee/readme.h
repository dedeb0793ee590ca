// Reads the README form, in plain text or Markdown, and looks for its name in source files.
#pragma once

#include <map>
#include <string>

namespace parlor::yahtzee {

// The questions of the form that `readme` answers, by their labels: "Name", "Time spent",
// "Discussed with" and "Thoughts". An answer follows its label, on that line or the next ones.
std::map<std::string, std::string> answersIn(const std::string& readme);

constexpr int kTopLines = 20;

// Whether the first kTopLines lines of `source` give `name`: two of its words, or its only one.
bool isSigned(const std::string& source, const std::string& name);

}  // namespace parlor::yahtzee
