// Lays one set of files over another. Two sources that differ only in their ending, such as nim.c
// and nim.cpp, are twins, and one takes the place of the other.
#pragma once

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

// `base` with `files` in place of their namesakes and twins.
Files layOver(Files base, const Files& files);

// The other sources of `files` that are twins of `source`.
Strings twinsOf(const std::string& source, const Files& files);

// The name under which `files` holds this source file or its twin, or "". Of two twins it is the
// one that takes the other's place: nim.c before nim.cpp, unless only nim.cpp has main.
std::string findSource(const Files& files, const std::string& name);

// The order of twins: the lower takes the place of the higher.
size_t twinRank(const std::string& source);

}  // namespace parlor
