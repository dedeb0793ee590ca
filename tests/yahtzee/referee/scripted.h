// The student's game, built with dice of the suite's choosing.
#pragma once

#include "tools/suite/suite.h"

namespace parlor::yahtzee {

// It has the sanitizers, unless they stop it on good input. Then every test that plays would fail
// for one mistake, so one task pays for that and the tests get a plain build.
const Program& scriptedGame();

// That task, by how far the game came; or "".
const std::string& taskThatStopsTheGame();

}  // namespace parlor::yahtzee
