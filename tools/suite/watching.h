// Does a run again under valgrind or ThreadSanitizer.
#pragma once

#include <optional>
#include <vector>

#include "tools/engine/explain/faults.h"
#include "tools/suite/session.h"

namespace parlor {

using Faults = std::vector<FoundFault>;

// Nothing if the tool did not see the run through.
std::optional<Faults> faultsOf(const RecordedRun& run, Instrument instrument);

// For the student. An unset variable is named where the compiler can tell which it is.
std::string describeFault(const FoundFault& fault);

// Tells the student of a fault that costs nothing, if it is in their own code.
void remarkOn(const FoundFault& fault);

}  // namespace parlor
