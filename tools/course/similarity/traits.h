// The small things by which a program can be recognised in another.
#pragma once

#include <cstdint>

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

struct Trait {
  enum class Kind {
    kShape,    // A run of tokens, without their names and text.
    kWording,  // A shorter run, as it is written.
    kWord,     // One word of a name, a string or a comment.
  };
  uint64_t hash = 0;
  Kind kind = Kind::kShape;
  int firstLine = 0;
  int lastLine = 0;
  std::string word;  // For kWord.
};

std::vector<Trait> traitsOf(std::string_view code);

using Hashes = std::vector<uint64_t>;  // Sorted, each once.

struct TraitHashes {
  Hashes shapes;
  Hashes wordings;
  Hashes words;
};

// Of the files' traits, but for those in `given`.
TraitHashes hashesOf(const Files& code, const TraitHashes& given = {});

// Shapes that also leave out types, numbers, braces and const. All of them survive a light
// disguise.
Hashes outlinesOf(const Files& code, const Hashes& given = {});

size_t countShared(const Hashes& first, const Hashes& second);

// The sources and headers, without those that are huge or generated, which `passedOver` then names.
Files codeToCompare(Files files, Strings& passedOver);

}  // namespace parlor
