// Prepares a student's code for the questions about it.
#pragma once

#include "tools/engine/inspect/program.h"
#include "tools/engine/inspect/traced.h"

namespace parlor {

// Code that could not be read whole gives no sites.
TracedCode trace(const ParsedProgram& program);

// For trace(): what the syntax tree alone can answer. `sites` has the number of each statement.
std::vector<CodeFact> factsOf(const ParsedProgram& program,
                              const std::map<const Node*, size_t>& sites);

}  // namespace parlor
