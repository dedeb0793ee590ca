// Copies what libclang knows of the student's files into the plain data of program.h.
#pragma once

#include <vector>

#include "tools/engine/inspect/program.h"

namespace parlor {

// The files of a translation unit, all but the system's headers.
std::vector<SourceFile> ownFiles(CXTranslationUnit unit);

// Copies and frees a string of libclang's.
std::string takeString(CXString text);

}  // namespace parlor
