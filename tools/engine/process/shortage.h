// Tells the machine's failures from the student's. Those that return nothing throw
// std::runtime_error, which makes the result an `error`, with words that name what is short.
#pragma once

#include "tools/engine/process/process.h"

namespace parlor {

// If a ulimit of this process is below what the run is promised.
void requireRoomFor(const Limits& limits);

// AddressSanitizer reserves terabytes of addresses, so it cannot start under `ulimit -v`.
bool addressesAreLimited();

// The kernel's count of them, as text that changes with each; "" where it keeps none.
std::string outOfMemoryKills();

// If the run failed while the machine was short of disk, processes or memory.
void blameMachineIfAtFault(const Outcome& outcome, const fs::path& folder);

}  // namespace parlor
