// Chooses objects by their symbols, and stands in for the symbols that none has.
#pragma once

#include "tools/engine/compile/compiler.h"

namespace parlor {

// `taken`, and what a linker would then take from an archive of `spare`.
Objects withNeeded(Objects taken, const Objects& spare);

// `taken`, and those of `spare` that nothing names but that do something before main, such as
// entering a class in a registry. One that clashes with another is left out.
Objects withSelfStarting(Objects taken, const Objects& spare);

// The symbols that the linker's messages call undefined, of those that the objects need.
Strings undefinedIn(const Object& link, const Objects& objects);

// A linker's flags that let a C function serve a call from C++, or the reverse, for those of
// `undefined` that have such a namesake. They leave `undefined`, and their objects join `taken`.
Strings bridgeLanguages(Strings& undefined, Objects& taken, const Objects& spare);

// What runtime/missing.c needs appended, to make `symbol` its gap of this number.
std::string gapFor(const std::string& symbol, size_t number);

// Whether a symbol, or a whole program, names a function that starts a thread or has a timeout.
bool showsWaiting(std::string_view text);

}  // namespace parlor
