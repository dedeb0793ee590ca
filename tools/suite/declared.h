// The tests that a rubric declares, a file for each kind.
#pragma once

#include "tools/suite/session.h"

namespace parlor {

void registerCases(const Task& task);
void registerDialogues(const Task& task);
void registerLinkedTests(const Task& task);
void registerDriver(const Task& task);
void registerBuildChecks(const Task& task);
void registerStudentTests(const Task& task);
void registerSourceChecks(const Task& task);
void registerWarningsCheck(const Task& task);

// Runs `inspect --trace` on the submission.
Outcome traceSubmission();

// Each fills in, from the submission, what the task leaves to the reference; see Job::prepare.
// They throw a Failure if the reference does not work.
void prepareCases(Task& task);
void prepareLinkedTests(Task& task);
void prepareDriver(Task& task);

// For the instructor: tests that count in no task, or that read a clock which stands still.
Strings notesOnLinkedTests(const Rubric& prepared);

// Once all the tests have run, these go over each task in turn.
void rerunPassedTests(const Task& task);
void chargeUndefinedBehaviour(const Task& task);  // See tours.h.
void diagnoseFirstFailure(const Task& task);
void lookForFaults(const Task& task);

}  // namespace parlor
