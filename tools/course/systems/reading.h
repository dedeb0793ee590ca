// What the readers of the systems' names and gradebooks share.
#pragma once

#include "tools/formats/table.h"

namespace parlor {

inline constexpr std::string_view kDigits = "0123456789";

// parts[from] to parts[to - 1], joined.
std::string joinRange(const Strings& parts, size_t from, size_t to, std::string_view separator);

// The cells of `row` in those of these columns that exist: as a list, and joined by blanks.
Strings cellsOf(const Table& table, const Row& row, const Strings& columns);
std::string cellOf(const Table& table, const Row& row, const Strings& columns);

// The first number after `label` in a heading.
std::string numberAfter(const std::string& heading, std::string_view label);

}  // namespace parlor
