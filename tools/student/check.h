// The check command: a checklist of the tasks, then the next thing to mend.
#pragma once

#include "tools/student/trial.h"

namespace parlor {

// Takes the user's arguments. Returns 0 if nothing fails, else 1; throws UsageError.
int checkCommand(const CheckSetup& setup, const Strings& arguments);

}  // namespace parlor
