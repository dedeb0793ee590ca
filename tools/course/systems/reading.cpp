#include "tools/course/systems/reading.h"

namespace parlor {

std::string joinRange(const Strings& parts, size_t from, size_t to, std::string_view separator) {
  return join(Strings(parts.begin() + from, parts.begin() + to), separator);
}

Strings cellsOf(const Table& table, const Row& row, const Strings& columns) {
  Strings cells;
  for (const std::string& name : columns) cells.push_back(row[table.findColumn({name})]);
  std::erase(cells, "");
  return cells;
}

std::string cellOf(const Table& table, const Row& row, const Strings& columns) {
  return join(cellsOf(table, row, columns), " ");
}

std::string numberAfter(const std::string& heading, std::string_view label) {
  const size_t start = heading.find_first_of(kDigits, heading.rfind(label));
  if (start == std::string::npos) return "";
  return heading.substr(start, heading.find_first_not_of("0123456789.,", start) - start);
}

}  // namespace parlor
