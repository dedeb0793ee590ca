// The keys of a task that declare tests which run the student's code.
#pragma once

#include "tools/engine/model/rubric.h"
#include "tools/formats/yaml.h"

namespace parlor {

Strings keysOfDeclaredTests();

// The files that they name are read later; see exercise_folder.h.
void readDeclaredTests(const Yaml& value, Task& task);

}  // namespace parlor
