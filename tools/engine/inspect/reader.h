// Parses a submission with libclang.
#pragma once

#include "tools/engine/inspect/program.h"
#include "tools/engine/inspect/verdict.h"

namespace parlor {

// The entry, the headers that it includes and, as a linker would choose them, the other sources
// that define what it needs. Mistakes in the code are no error; a libclang that fails throws.
ParsedProgram readProgram(const Inspection& inspection);

}  // namespace parlor
