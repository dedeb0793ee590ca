#include "tools/course/policy/sheet.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "tools/course/people/roster.h"
#include "tools/formats/decimal.h"

namespace parlor {
namespace {

const Strings kAssignmentColumns = {"assignment", "assignment name", "exercise"};

Strings whoColumns() {
  Strings names = idColumns();
  append(names, {"name", "full name", "student name", "group", "team"});
  return names;
}

Strings allNames(const std::vector<Strings>& columns) {
  Strings names = whoColumns();
  for (const Strings& more : columns) append(names, more);
  return names;
}

// A cell without its unit, and with a plain minus sign.
std::string bareNumber(const std::string& cell, const Strings& units) {
  std::string text = foldCase(cell);
  for (const char* minus : {"\u2212", "\u2013"}) text = replaceAll(text, minus, "-");
  for (const std::string& unit : units) {
    if (text.ends_with(unit)) text.erase(text.size() - unit.size());
  }
  return text;
}

}  // namespace

Sheet::Sheet(const fs::path& file, const std::vector<Strings>& columns)
    : name_(shownPath(file)),
      table_(Table::load(file, allNames(columns))),
      who_(table_.findColumn(whoColumns())),
      assignment_(table_.findColumn(kAssignmentColumns)) {
  if (!who_) lacks("student");
  for (const Strings& names : columns) {
    const std::optional<size_t> found = table_.findColumn(names);
    columns_[names[0]] = found == who_ ? std::nullopt : found;
  }
}

std::string Sheet::addColumnStartingWith(const std::string& name) {
  const Strings& headings = table_.header().cells;
  columns_[name] = std::nullopt;
  for (size_t i = 0; i < headings.size(); ++i) {
    if (!lowerCase(headings[i]).starts_with(name + ' ')) continue;
    columns_[name] = i;
    return headings[i].substr(name.size() + 1);
  }
  return "";
}

void Sheet::lacks(std::string_view column) const {
  table_.fail(table_.header(), cat("the header row needs a column called ", column, '.'));
}

void Sheet::forEachRow(Policy& policy,
                       const std::function<void(const Row&, const Subject&)>& read) const {
  std::set<std::string> others;
  for (const Row& row : table_.rows()) {
    if (!isRecord(table_, row)) continue;
    if (!isFor(policy, row)) {
      others.insert(quote(row[assignment_]));
      continue;
    }
    if (row[who_].empty()) table_.fail(row, "it does not say which student it is about.");
    try {
      read(row, {row[who_], table_.place(row)});
    } catch (const BadValue& error) {
      table_.fail(row, error.what());
    }
  }
  if (!others.empty() && !policy.isOfCourse) {
    policy.notes.push_back(cat("In ", name_, ", the rows for ",
                               someOf({others.begin(), others.end()}),
                               " do not count here. If one of those is this assignment, name it "
                               "under \"assignment:\" in policy.yaml."));
  }
  if (const Strings unused = unusedColumns(); !unused.empty())
    policy.notes.push_back(
        cat("In ", name_, ", no grade depends on the column ", someOf(unused), '.'));
}

bool Sheet::isForAll(const Row& row) const {
  const std::string key = columnKey(row[assignment_]);
  return key.empty() || key == "all";
}

bool Sheet::isFor(const Policy& policy, const Row& row) const {
  return isForAll(row) ||
         std::ranges::count(policy.names, columnKey(row[assignment_]), columnKey) > 0;
}

void Sheet::checkAssignments(const Strings& assignments, bool mayBeForAll) const {
  const Policy any = {.names = assignments};
  for (const Row& row : table_.rows()) {
    if (!isRecord(table_, row)) continue;
    if (isForAll(row) && !mayBeForAll)
      table_.fail(
          row,
          cat("say in a column \"assignment\" which one this is for: ", someOf(assignments), '.'));
    if (!isFor(any, row)) {
      table_.fail(row, cat(quote(row[assignment_]), " is no assignment of course.yaml.",
                           didYouMean(row[assignment_], assignments)));
    }
  }
}

void checkAssignmentsIn(const fs::path& file, const Strings& assignments, bool isOfMarks) {
  if (trim(readFile(file)).empty()) return;
  Sheet(file, {kAssignmentColumns}).checkAssignments(assignments, !isOfMarks);
}

Strings Sheet::unusedColumns() const {
  std::set<std::optional<size_t>> used = {assignment_};
  for (const auto& [name, column] : columns_) used.insert(column);
  for (const std::string& name : whoColumns()) used.insert(table_.findColumn({name}));
  Strings unused;
  for (size_t i = 0; i < table_.header().cells.size(); ++i) {
    const auto isFilled = [&](const Row& row) { return !row[i].empty(); };
    if (!used.contains(i) && std::ranges::any_of(table_.rows(), isFilled))
      unused.push_back(quote(table_.header()[i]));
  }
  return unused;
}

NumberReader::NumberReader(const Table& table, std::optional<size_t> column, Strings units)
    : units_(std::move(units)) {
  Strings numbers;
  for (const Row& row : table.rows()) numbers.push_back(bareNumber(row[column], units_));
  mark_ = decimalMarkOf(numbers);
  // Spreadsheets put semicolons between cells just where the comma is the decimal mark.
  if (!mark_ && table.delimiter() == ';') mark_ = ',';
}

double NumberReader::read(const std::string& cell) const {
  const std::string text = bareNumber(cell, units_);
  // Where nothing speaks for a decimal comma, 1.000 is one.
  const auto number = parseDecimal(text, mark_ || contains(text, ",") ? mark_ : '.');
  if (!number || std::abs(*number) > 1e6) throw BadValue(quote(cell) + " is not a number.");
  return *number;
}

}  // namespace parlor
