// Changes to what a right program prints, and to nothing else. The program is marked once at each
// statement that prints. A variant is then one small file, which says what to add where.
#pragma once

#include <map>
#include <random>

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

// A statement that prints.
struct NoisePlace {
  std::string file;
  int line = 0;
  std::string statement;
};

// Marks each statement of `source` that writes to a stream whose name has "out" in it, and adds it
// to `places`. No line moves.
std::string withPlacesMarked(const std::string& file, const std::string& source,
                             std::vector<NoisePlace>& places);

// What a game might print besides. In each text, <word> stands for any of that word's texts.
struct Phrases {
  Strings lines;                           // Harmless anywhere.
  Strings prompts;                         // Harmless at the end of a question's own line.
  std::map<std::string, Strings> linesAt;  // Harmless at statements that hold the key.
  std::map<std::string, Strings> words;
  Strings questions;  // Parts of the statements that print a question.
};

struct Addition {
  size_t place = 0;
  std::string when;  // "before", "after", "within" (after each of its lines) or "beside".
  std::string text;
};

// One to six additions.
std::vector<Addition> someAdditions(const Phrases& phrases, const std::vector<NoisePlace>& places,
                                    std::mt19937& chance);

// The source file that makes a marked program print them.
std::string sourceOf(const std::vector<Addition>& additions);

}  // namespace parlor
