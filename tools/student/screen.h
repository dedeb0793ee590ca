// What check prints.
#pragma once

#include "tools/student/check_result.h"

namespace parlor {

enum class Colour { kBold = 1, kFaint = 2, kRed = 31, kGreen = 32, kYellow = 33 };

// The text in colour if standard output is a terminal and NO_COLOR is not set, else as it is.
std::string paint(Colour colour, std::string_view text);

std::string formatWarning(std::string_view paragraph);

// A line for each task.
std::string formatChecklist(const Grade& grade);

// One line, with just the tasks that fail.
std::string formatBriefChecklist(const Grade& grade);

// How far the work has come; "" if there are no visible tests. It names no letter grade, since
// unfinished work is not failed work.
std::string formatProgress(const Rubric& rubric, const Grade& grade);

// The screen in at most `rows` rows of 80 columns. It keeps the start and the end.
std::string fitted(const std::string& screen, size_t rows);

// A task's first failure, and how to go on.
std::string formatFailure(const Workspace& workspace, const Rubric& rubric, const TaskResult& task);

// The sentence of each test that fails, and the message of the first unless it is extra credit.
std::string formatAllFailures(const TaskResult& task);

// Turns "nim.cpp, line 3" and "nim.cpp:3" into "starter/nim/nim.cpp:3", which an editor can open.
std::string withClickablePaths(const Workspace& workspace, const Work& work, std::string text);

// Where a task's rule is, and how to get a hint.
std::string formatHelp(const Workspace& workspace, const Rubric& rubric, const std::string& task);

}  // namespace parlor
