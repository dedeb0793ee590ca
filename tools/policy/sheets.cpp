// Reads extensions.csv and marks.csv.
#include <algorithm>
#include <cmath>
#include <functional>

#include "tools/policy/rules.h"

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

// With a decimal point or comma, and optionally its unit after it.
double readNumber(const std::string& cell, const Strings& units) {
  std::string text = foldCase(cell);
  for (const char* minus : {"\u2212", "\u2013"}) text = replaceAll(text, minus, "-");
  text = replaceAll(text, ",", ".");
  for (const std::string& unit : units) {
    if (text.ends_with(unit)) text.erase(text.size() - unit.size());
  }
  const std::optional<double> number = parseNumber(text);
  if (!number || std::abs(*number) > 1e6) throw BadValue(quote(cell) + " is not a number.");
  return *number;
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
std::optional<double> readPoints(const std::string& cell, const std::string& id,
                                 const Rubric& rubric, const PolicyRules& rules) {
  const Task* const task = rubric.findTask(id);
  const double full = task != nullptr ? task->points : rubric.maxScore();
  if (task != nullptr && task->manual) {
    const std::string word = lowerCase(cell);
    if (contains(Strings{"yes", "y", "true", "x", "ok", "done", "✓"}, word)) return full;
    if (contains(Strings{"no", "n", "false"}, word)) return std::nullopt;
    if (full == 0 && (task->required || contains(rules.required, id))) {
      throw BadValue(cat(id, " has no points, so write yes or no, not ", quote(cell), '.'));
    }
  }
  const double number = readNumber(cell, {"%", "points", "point", "pts"});
  const double points =
      std::round((cell.ends_with('%') ? number * full / 100 : number) * 100) / 100;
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

std::vector<Extension> readExtensions(const fs::path& file, const PolicyRules& rules) {
  const std::vector<Strings> names = {{"days", "extra days", "extension days"},
                                      {"hours", "extra hours", "extension hours"},
                                      {"deadline", "new deadline", "until", "due", "due date"},
                                      {"submitted", "submitted at", "handed in"}};
  const Sheet sheet(file, names);
  std::vector<std::optional<size_t>> columns;
  for (const Strings& choices : names) columns.push_back(sheet.table().findColumn(choices));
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
      const double extra = (days.empty() ? 0 : readNumber(days, {"days", "day"}) * kDay) +
                           (hours.empty() ? 0 : readNumber(hours, {"hours", "hour"}) * kHour);
      if (extra < 0 || extra > 366 * kDay) throw BadValue("an extension is of 0 to 366 days.");
      if (!deadline.empty()) throw BadValue("give extra time or a new deadline, not both.");
      extension.extra = std::llround(extra);
    }
    if (!deadline.empty()) extension.deadline = rules.calendar.read(deadline);
    if (!submitted.empty()) extension.submitted = rules.calendar.read(submitted);
    if (!extension.extra && !extension.deadline && !extension.submitted) return;
    if (!rules.deadline && !rules.late)
      throw BadValue("policy.yaml has no \"deadline:\" for this to change.");
    if (extension.deadline && extension.deadline < rules.deadline) {
      throw BadValue(cat(quote(deadline), " is before the class's deadline."));
    }
    extensions.push_back(extension);
  });
  return extensions;
}

std::vector<Mark> readMarks(const fs::path& file, const Rubric& rubric, const PolicyRules& rules) {
  const std::vector<Strings> names = {
      {"task", "task id"},
      {"points", "mark", "marks", "score"},
      {"reason", "comment", "comments", "note", "notes", "feedback"}};
  const Sheet sheet(file, names);
  const std::optional<size_t> taskColumn = sheet.table().findColumn(names[0]);
  const std::optional<size_t> pointsColumn = sheet.table().findColumn(names[1]);
  const std::optional<size_t> reasonColumn = sheet.table().findColumn(names[2]);
  std::vector<Mark> marks;
  sheet.forEachRow([&](const Row& row, const Subject& subject) {
    if (!taskColumn || !pointsColumn) sheet.lacks(taskColumn ? "points" : "task");
    if (row[*pointsColumn].empty()) return;  // Not marked yet.
    const std::string id = readTaskId(row[*taskColumn], rubric);
    const std::optional<double> points = readPoints(row[*pointsColumn], id, rubric, rules);
    const std::string reason =
        printable(replaceAll(replaceAll(cellOf(row, reasonColumn), "\r\n", "\n"), "\r", "\n"));
    if (parseInteger(reason))
      throw BadValue(cat("the reason is just ", quote(reason),
                         ". If the points have a decimal comma, put quotes around them."));
    const Task* const task = rubric.findTask(id);
    if (reason.empty() && (task == nullptr || !task->manual)) {
      throw BadValue("a change to what the tests gave needs a reason, which the student will see.");
    }
    if (points) marks.push_back({subject, id, *points, reason});
  });
  return marks;
}

}  // namespace parlor
