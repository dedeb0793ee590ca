// Chooses a student's five questions.
#pragma once

#include "tools/engine/model/question.h"

namespace parlor {

// Call it in the suite's process, once the tests have run. Rounds count from 1, and share no
// question.
Questions chooseQuestions(int round);

}  // namespace parlor
