// What people read of a term.
#pragma once

#include "tools/course/export/export.h"
#include "tools/course/term/term.h"

namespace parlor {

std::string gradebookCsv(const Term& term);
std::string termHtml(const Term& term);

// It names nobody else. Several threads may call it at once.
std::string standingHtml(const Term& term, const Standing& standing);

// Whose grades are open, why, and how to settle that. Empty if none is.
std::string describeOpenCells(const Term& term);
std::string termSummary(const Term& term);

// For a course system's gradebook: each assignment, and the total if `totalsColumn` names one.
std::vector<ColumnToFill> columnsToExport(const Term& term, const std::string& totalsColumn);

}  // namespace parlor
