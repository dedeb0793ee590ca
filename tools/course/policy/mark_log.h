// Marks are a log: of the rows with one id, the newest holds, whichever sheet it is in.
// marking/templates/log.js merges by the same rule.
#pragma once

#include "tools/course/people/class_list.h"
#include "tools/course/policy/policy.h"

namespace parlor {

using Marks = std::vector<Mark>;

// Of one student's rows, those that hold, with the removals. A mark for the group or the class
// gives way to a narrower one for the same thing. Rows that tie all stay, unless they say the same.
Marks currentRows(const Marks& rows);

// Gives each seat the rows about its upload that a partner has, and it lacks.
void shareWithinTeams(const std::vector<Seat>& seats, std::vector<Marks>& bySeat);

// One mark for each task and for the total, and one adjustment for each reason.
bool areForTheSame(const Mark& a, const Mark& b);

// Equal for comments that differ only in letter case and spaces.
std::string commentKey(const std::string& text);

// The id of a row whose sheet gives it none. It follows from what the row says.
std::string plainIdOf(const Mark& row);

// What a page writes beside a row, by which a later change by hand shows.
std::string checkOf(const std::string& points, const std::string& reason, const std::string& line);

}  // namespace parlor
