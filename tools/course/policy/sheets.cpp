#include "tools/course/policy/sheets.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "tools/course/people/roster.h"
#include "tools/engine/model/grade.h"
#include "tools/formats/decimal.h"

namespace parlor {
namespace {

// A table whose rows are each about a student or a group.
class Sheet {
 public:
  // Each of `columns` is the names that one column may have.
  Sheet(const fs::path& file, const std::vector<Strings>& columns)
      : table_(Table::load(file, allNames(columns))), who_(table_.findColumn(whoColumns())) {
    if (!who_) lacks("student");
  }

  const Table& table() const { return table_; }

  [[noreturn]] void lacks(std::string_view column) const {
    table_.fail(table_.header(), cat("the header row needs a column called ", column, '.'));
  }

  // Gives each row to `read`, which may throw BadValue.
  void forEachRow(const std::function<void(const Row&, const Subject&)>& read) const {
    for (const Row& row : table_.rows()) {
      if (!isRecord(table_, row)) continue;
      if (row[*who_].empty()) table_.fail(row, "it does not say which student it is about.");
      try {
        read(row, {row[*who_], table_.place(row)});
      } catch (const BadValue& error) {
        table_.fail(row, error.what());
      }
    }
  }

 private:
  static Strings whoColumns() {
    Strings names = idColumns();
    names.insert(names.end(), {"name", "full name", "student name", "group", "team"});
    return names;
  }

  static Strings allNames(const std::vector<Strings>& columns) {
    Strings names = whoColumns();
    for (const Strings& more : columns) append(names, more);
    return names;
  }

  Table table_;
  std::optional<size_t> who_;
};

std::string cellOf(const Row& row, std::optional<size_t> column) {
  return column ? row[*column] : "";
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

// Reads one column's numbers, by the decimal mark that the sheet shows.
class NumberReader {
 public:
  NumberReader(const Table& table, std::optional<size_t> column, Strings units)
      : units_(std::move(units)) {
    Strings numbers;
    for (const Row& row : table.rows()) numbers.push_back(bareNumber(cellOf(row, column), units_));
    mark_ = decimalMarkOf(numbers);
    // Spreadsheets put semicolons between cells just where the comma is the decimal mark.
    if (!mark_ && table.delimiter() == ';') mark_ = ',';
  }

  double read(const std::string& cell) const {
    const std::string text = bareNumber(cell, units_);
    // Where nothing speaks for a decimal comma, 1.000 is one.
    const auto number = parseDecimal(text, mark_ || contains(text, ",") ? mark_ : '.');
    if (!number || std::abs(*number) > 1e6) throw BadValue(quote(cell) + " is not a number.");
    return *number;
  }

 private:
  Strings units_;
  std::optional<char> mark_;
};

// Without the apostrophe that keeps a spreadsheet from running it as a formula.
std::string textOf(std::string cell) {
  if (cell.starts_with('\'') && cell.find_first_of("=+-@") == 1) cell.erase(0, 1);
  return printable(replaceAll(replaceAll(cell, "\r\n", "\n"), "\r", "\n"));
}

int readLine(const std::string& cell) {
  const long long line = parseInteger(plainId(cell)).value_or(0);
  if (line < 1 || line > 10'000'000)
    throw BadValue(cat("a comment needs the number of a line, not ", quote(cell), '.'));
  return static_cast<int>(line);
}

std::string readTaskId(const std::string& cell, const Rubric& rubric) {
  const std::string key = columnKey(cell);
  for (const auto name : {&Task::id, &Task::title}) {
    for (const Task& task : rubric.tasks) {
      if (!key.empty() && key == columnKey(task.*name)) return task.id;
    }
  }
  if (key == "total") return std::string(kTotal);
  if (key == "adjust" || key == "adjustment") return std::string(kAdjust);
  Strings choices = rubric.taskIds();
  choices.insert(choices.end(), {"total", "adjust"});
  throw BadValue(cat(quote(cell), " is not a task of ", rubric.name, '.', didYouMean(cell, choices),
                     " It takes ", join(choices, ", "), '.'));
}

// Nothing if the cell says that the task has not been signed off.
std::optional<double> readPoints(const std::string& cell, const NumberReader& numbers,
                                 const std::string& id, const Rubric& rubric,
                                 const Policy& policy) {
  const Task* const task = rubric.findTask(id);
  const double full = task != nullptr ? task->points : rubric.maxScore();
  if (task != nullptr && task->manual) {
    const std::string word = lowerCase(cell);
    if (contains(Strings{"yes", "y", "true", "x", "ok", "done", "✓"}, word)) return full;
    if (contains(Strings{"no", "n", "false"}, word)) return std::nullopt;
    if (full == 0 && (task->required || contains(policy.required, id))) {
      throw BadValue(cat(id, " has no points, so write yes or no, not ", quote(cell), '.'));
    }
  }
  const double number = numbers.read(cell);
  const double points = roundedPoints(cell.ends_with('%') ? number * full / 100 : number);
  double most = full;
  for (const Task& extra : rubric.tasks)
    most += task == nullptr && extra.extraCredit ? extra.points : 0;
  const double least = id == kAdjust ? -most : 0;
  if (points < least || points > most + 1e-6) {
    throw BadValue(cat(
        task != nullptr ? id : "this", " takes ", least, " to ", most, " points, not ", quote(cell),
        '.', task != nullptr ? " For a bonus or a penalty, use the task \"adjust\"." : ""));
  }
  return points;
}

}  // namespace

std::vector<Extension> readExtensions(const fs::path& file, const Policy& policy) {
  const std::vector<Strings> names = {{"days", "extra days", "extension days"},
                                      {"hours", "extra hours", "extension hours"},
                                      {"deadline", "new deadline", "until", "due", "due date"},
                                      {"submitted", "submitted at", "handed in"}};
  const Sheet sheet(file, names);
  std::vector<std::optional<size_t>> columns;
  for (const Strings& choices : names) columns.push_back(sheet.table().findColumn(choices));
  const NumberReader daysColumn(sheet.table(), columns[0], {"days", "day"});
  const NumberReader hoursColumn(sheet.table(), columns[1], {"hours", "hour"});
  std::vector<Extension> extensions;
  sheet.forEachRow([&](const Row& row, const Subject& subject) {
    if (std::count(columns.begin(), columns.end(), std::nullopt) == 4)
      sheet.lacks("days, hours, deadline or submitted");
    const std::string days = cellOf(row, columns[0]);
    const std::string hours = cellOf(row, columns[1]);
    const std::string deadline = cellOf(row, columns[2]);
    const std::string submitted = cellOf(row, columns[3]);
    Extension extension = {subject};
    if (!days.empty() || !hours.empty()) {
      const double extra = (days.empty() ? 0 : daysColumn.read(days) * kDay) +
                           (hours.empty() ? 0 : hoursColumn.read(hours) * kHour);
      if (extra < 0 || extra > 366 * kDay) throw BadValue("an extension is of 0 to 366 days.");
      if (!deadline.empty()) throw BadValue("give extra time or a new deadline, not both.");
      extension.extra = std::llround(extra);
    }
    if (!deadline.empty()) extension.deadline = policy.calendar.read(deadline);
    if (!submitted.empty()) extension.submitted = policy.calendar.read(submitted);
    if (!extension.extra && !extension.deadline && !extension.submitted) return;
    if (!policy.deadline && !policy.late)
      throw BadValue("policy.yaml has no \"deadline:\" for this to change.");
    if (extension.deadline && extension.deadline < policy.deadline) {
      throw BadValue(cat(quote(deadline), " is before the class's deadline."));
    }
    extensions.push_back(extension);
  });
  return extensions;
}

void readMarks(const fs::path& file, const Rubric& rubric, Policy& policy) {
  const std::vector<Strings> names = {
      {"task", "task id"},
      {"points", "mark", "marks", "score"},
      {"reason", "comment", "comments", "note", "notes", "feedback"},
      {"file"},
      {"line"},
      {"upload"}};
  const Sheet sheet(file, names);
  const auto column = [&](size_t index) { return sheet.table().findColumn(names[index]); };
  const std::optional<size_t> taskColumn = column(0);
  const std::optional<size_t> pointsColumn = column(1);
  const std::optional<size_t> reasonColumn = column(2);
  const std::optional<size_t> fileColumn = column(3);
  const std::optional<size_t> lineColumn = column(4);
  const std::optional<size_t> uploadColumn = column(5);
  const NumberReader numbers(sheet.table(), pointsColumn, {"%", "points", "point", "pts"});

  sheet.forEachRow([&](const Row& row, const Subject& subject) {
    const std::string reason = textOf(cellOf(row, reasonColumn));
    const std::string upload = lowerCase(cellOf(row, uploadColumn));
    const std::string cell = cellOf(row, pointsColumn);
    // A file with no line is harmless beside a mark, but would be a comment that nobody sees.
    const bool isAtALine = fileColumn && lineColumn &&
                           (!row[*lineColumn].empty() ||
                            (!row[*fileColumn].empty() && !reason.empty() && cell.empty()));
    if (isAtALine) {
      const Comment comment = {.file = textOf(row[*fileColumn]),
                               .line = readLine(row[*lineColumn]),
                               .text = reason,
                               .upload = upload,
                               .place = subject.place};
      if (comment.file.empty() || reason.empty())
        throw BadValue("a comment needs a reason, a file and a line.");
      policy.comments.push_back({subject, comment});
      if (cell.empty()) return;
    }

    if (!taskColumn || !pointsColumn) sheet.lacks(taskColumn ? "points" : "task");
    if (cell.empty()) return;  // Not marked yet.
    const std::string id = readTaskId(row[*taskColumn], rubric);
    const std::optional<double> points = readPoints(cell, numbers, id, rubric, policy);
    if (parseInteger(reason))
      throw BadValue(cat("the reason is just ", quote(reason),
                         ". If the points have a decimal comma, put quotes around them."));
    const Task* const task = rubric.findTask(id);
    if (reason.empty() && (task == nullptr || !task->manual)) {
      throw BadValue("a change to what the tests gave needs a reason, which the student will see.");
    }
    if (points) policy.marks.push_back({subject, id, *points, reason, upload});
  });
}

}  // namespace parlor
