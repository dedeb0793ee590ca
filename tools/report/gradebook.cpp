#include "tools/report/gradebook.h"

#include <algorithm>

#include "tools/base/system.h"

namespace parlor {
namespace {

using Column = Gradebook::Column;

constexpr std::string_view kDigits = "0123456789";

// The cells of `row` in those of these columns that exist.
Strings cellsOf(const Table& table, const Row& row, const Strings& columns) {
  Strings cells;
  for (const std::string& name : columns) {
    const std::optional<size_t> column = table.findColumn({name});
    if (column && !row[*column].empty()) cells.push_back(row[*column]);
  }
  return cells;
}

std::string cellOf(const Table& table, const Row& row, const Strings& columns) {
  return join(cellsOf(table, row, columns), " ");
}

// The first number after `label` in a heading.
std::string numberAfter(const std::string& heading, std::string_view label) {
  const size_t start = heading.find_first_of(kDigits, heading.rfind(label));
  if (start == std::string::npos) return "";
  return heading.substr(start, heading.find_first_not_of("0123456789.,", start) - start);
}

// "Participant 5531", in any language, gives "5531". Anything else gives "".
std::string participantNumber(const std::string& cell) {
  const size_t start = cell.find_first_of(kDigits);
  if (start == 0 || start == std::string::npos) return "";
  return parseInteger(cell.substr(start)) ? cell.substr(start) : "";
}

// "Lab 3 (771204)" gives "Lab 3". A total, which has no id, gives "".
std::string canvasTitle(const std::string& heading) {
  const size_t open = heading.rfind('(');
  if (open == std::string::npos || !heading.ends_with(')')) return "";
  const bool hasId = parseInteger(heading.substr(open + 1, heading.size() - open - 2)).has_value();
  return hasId ? trim(heading.substr(0, open)) : "";
}

void readCanvas(Gradebook& book) {
  const Table& table = book.table;
  Row maxima;
  for (const Row& row : table.rows()) {
    const std::string name = cellOf(table, row, {"Student", "FirstName", "LastName"});
    const std::string id = cellOf(table, row, {"ID"});
    const Strings ids = cellsOf(table, row, {"SIS User ID", "SIS Login ID", "Integration ID"});
    if (id.empty() && columnKey(name) == columnKey("Points Possible")) {
      maxima = row;
    } else if (!(name + id).empty() && nameKey(name) != nameKey("Test Student")) {
      book.students.push_back({row, name, id, ids});
    }
  }
  const Strings& headings = table.header().cells;
  const bool hasIds = std::any_of(headings.begin(), headings.end(),
                                  [](const std::string& it) { return !canvasTitle(it).empty(); });
  const size_t first = hasIds ? 0 : table.findColumn({"Section"}).value_or(0) + 1;
  for (size_t i = first; i < headings.size(); ++i) {
    const std::string title = hasIds ? canvasTitle(headings[i]) : headings[i];
    if (title.empty() || contains(lowerCase(maxima[i]), "read only")) continue;
    book.columns.push_back({i, title, maxima[i]});
  }
}

void readMoodle(Gradebook& book, size_t grade) {
  const Table& table = book.table;
  if (!table.rows().empty() && !cellOf(table, table.rows()[0], {"Scale"}).empty()) {
    throw UsageError("This Moodle assignment is graded on a scale. Set its grade type to Point.");
  }
  const size_t identifier = table.findColumn({"Identifier"}).value_or(0);
  const bool english = table.findColumn({"Identifier"}).has_value();
  const std::optional<size_t> maximum = english ? table.findColumn({"Maximum grade"}) : grade + 1;
  Column column = {grade, table.header()[grade]};
  for (const Row& row : table.rows()) {
    const std::string id = participantNumber(row[identifier]);
    if (id.empty()) continue;
    const std::string name = english ? cellOf(table, row, {"Full name"}) : row[1];
    book.students.push_back(
        {row, name, id, cellsOf(table, row, {"Email address", "ID number", "Username"})});
    if (maximum && column.maximum.empty()) column.maximum = row[*maximum];
  }
  book.columns.push_back(column);
}

// "Lab 3 [Total Pts: 20 Score] |482915"
void readBlackboard(Gradebook& book) {
  const Table& table = book.table;
  for (const Row& row : table.rows()) {
    book.students.push_back({row, cellOf(table, row, {"First Name", "Last Name"}),
                             cellOf(table, row, {"Username"}),
                             cellsOf(table, row, {"Username", "Student ID"})});
  }
  for (size_t i = 0; i < table.header().cells.size(); ++i) {
    const std::string& heading = table.header()[i];
    const size_t open = heading.rfind('[');
    if (open == std::string::npos || numberAfter(heading, "|").empty()) continue;
    const std::string title = trim(heading.substr(0, open));
    if (contains(Strings{"total", "weighted total", "overall grade"}, lowerCase(title))) continue;
    book.columns.push_back({i, title, numberAfter(heading.substr(0, heading.rfind(']')), "[")});
  }
}

// "Lab 3 Points Grade <Numeric MaxPoints:20 Weight:5>"
void readBrightspace(Gradebook& book) {
  const Table& table = book.table;
  for (const Row& row : table.rows()) {
    Strings ids = cellsOf(table, row, {"OrgDefinedId", "Username", "Email"});
    for (std::string& id : ids) id.erase(0, id.starts_with('#') ? 1 : 0);
    book.students.push_back({row, cellOf(table, row, {"First Name", "Last Name"}), "", ids});
  }
  for (size_t i = 0; i < table.header().cells.size(); ++i) {
    const std::string& heading = table.header()[i];
    const std::string lower = lowerCase(heading);
    const size_t end = lower.rfind(" points grade");
    if (end == std::string::npos) continue;
    const std::string details = replaceAll(lower.substr(end), " ", "");
    book.columns.push_back({i, heading.substr(0, end), numberAfter(details, "maxpoints")});
  }
}

// Each row of a worksheet starts with the same word and a number.
bool looksLikeMoodle(const Table& table) {
  const std::vector<Row>& rows = table.rows();
  const auto word = [](const Row& row) { return row[0].substr(0, row[0].find_first_of(kDigits)); };
  return !rows.empty() && std::all_of(rows.begin(), rows.end(), [&](const Row& row) {
    return !participantNumber(row[0]).empty() && word(row) == word(rows[0]);
  });
}

// " forty two " for "Forty-Two", so that only whole words are found in it.
std::string spacedWords(const std::string& text) {
  std::string words = lowerCase(text);
  for (char& c : words) c = std::ispunct(static_cast<unsigned char>(c)) != 0 ? ' ' : c;
  return cat(" ", join(splitWords(words), " "), " ");
}

}  // namespace

Gradebook readGradebook(const fs::path& file, const std::string& named) {
  Gradebook book = {Table::load(file, {"Identifier", "OrgDefinedId", "Username", "ID"})};
  const Table& table = book.table;
  const auto has = [&](const Strings& names) { return table.findColumn(names).has_value(); };
  if (has({"Student", "LastName"}) && has({"ID"}) && has({"Section"})) {
    book.system = "Canvas";
    readCanvas(book);
  } else if (has({"OrgDefinedId", "End-of-Line Indicator"})) {
    book.system = "Brightspace";
    readBrightspace(book);
  } else if (looksLikeMoodle(table) || has({"Identifier"})) {
    const std::optional<size_t> grade =
        table.findColumn({"Grade", named.empty() ? "Grade" : named});
    if (!grade) {
      throw UsageError(cat(file.string(), " looks like a Moodle worksheet, but has no column ",
                           "\"Grade\". Name the grade's column with --column."));
    }
    book.system = "Moodle";
    readMoodle(book, *grade);
  } else if (has({"Username"})) {
    book.system = "Blackboard";
    readBlackboard(book);
  }
  if (book.columns.empty()) {
    throw UsageError(cat("No column of ", file.string(), " is a grade column of Canvas, Moodle, ",
                         "Blackboard or Brightspace. Create the assignment there, then download ",
                         "the gradebook (in Moodle, the assignment's grading worksheet)."));
  }
  if (book.students.empty()) throw UsageError(cat(file.string(), " lists no students."));
  return book;
}

const Column& chooseColumn(const Gradebook& book, const std::string& named,
                           const std::string& exercise) {
  if (named.empty() && book.columns.size() == 1) return book.columns[0];
  const std::string wanted = spacedWords(named.empty() ? exercise : named);
  std::vector<const Column*> exact;
  std::vector<const Column*> partial;
  Strings titles;
  for (const Column& column : book.columns) {
    const std::string heading = spacedWords(book.table.header()[column.index]);
    const std::string title = spacedWords(column.title);
    if (wanted == title || wanted == heading) exact.push_back(&column);
    if (contains(title, wanted)) partial.push_back(&column);
    titles.push_back(quote(book.table.header()[column.index]));
  }
  // "Nim" beside "Nim resubmission" is for the user to settle.
  const std::vector<const Column*>& found = named.empty() || exact.empty() ? partial : exact;
  if (found.size() == 1) return *found[0];
  throw UsageError(cat(found.empty() ? "No column" : "More than one column", " is named like ",
                       quote(named.empty() ? exercise : named),
                       ". Choose one of these with --column:\n  ", join(titles, "\n  ")));
}

}  // namespace parlor
