// The small things by which a program can be recognised in another.
#pragma once

#include <cstdint>

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

using Hashes = std::vector<uint64_t>;  // Sorted, each once.

size_t countShared(const Hashes& first, const Hashes& second);

// What a program has that the starter has not.
struct Traits {
  Hashes shapes;    // Runs of tokens, without their names and text.
  Hashes wordings;  // Shorter runs, as they are written.
  Hashes outlines;  // Shapes without types, numbers, braces and const. A light disguise keeps all.
  Strings words;    // Of comments, strings and the names that it declares. Sorted, each once.
  size_t ownTokens = 0;  // Those in no outline of the starter.

  // Two programs have the same only if they differ in nothing but names, comments and layout.
  uint64_t digest = 0;
};

Traits traitsOf(const Files& code, const Traits& starter = {});

// The sources and headers, without those that are huge or generated, which `passedOver` then names.
Files codeToCompare(Files files, Strings* passedOver = nullptr);

}  // namespace parlor
