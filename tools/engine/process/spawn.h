#pragma once

#include "tools/engine/process/process.h"

namespace parlor {

// Starts the command as the leader of a new session, with these three descriptors and no others.
pid_t spawn(const Command& command, int input, int output, int errors);

}  // namespace parlor
