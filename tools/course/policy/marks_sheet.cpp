// Reads marks.csv, the markers' sheets and comments.csv.
#include <algorithm>
#include <cmath>

#include "tools/course/people/roster.h"
#include "tools/course/policy/mark_log.h"
#include "tools/course/policy/sheet.h"
#include "tools/engine/base/system.h"

namespace parlor {
namespace {

const std::vector<Strings> kColumnsOfMarks = {
    {"task", "task id"},
    {"points", "mark", "marks", "score", "total"},
    {"reason", "comment", "comments", "note", "notes", "feedback"},
    {"file"},
    {"line"},
    {"upload"},
    {"id"},
    {"at"},
    {"marker"}};

const Strings kUnitsOfPoints = {"%", "points", "point", "pts"};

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
  append(choices, {"total", "adjust"});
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

// In milliseconds: a time, or that number itself.
long long readAt(const std::string& cell) {
  if (cell.empty() || isDigits(cell)) return parseInteger(cell).value_or(0);
  const Moment moment = parseMoment(cell);
  const size_t point = cell.find('.', cell.find(':'));
  const std::string rest = point == std::string::npos ? "" : cell.substr(point + 1);
  const std::string fraction = rest.substr(0, rest.find_first_not_of("0123456789")) + "000";
  return 1000 * (moment.clock - moment.offset.value_or(0)) + *parseInteger(fraction.substr(0, 3));
}

// "ann" for ann.csv, and for the "ann (1).csv" of a browser.
std::string ownerOf(const fs::path& file) {
  const std::string stem = file.stem();
  return trim(stem.ends_with(')') ? stem.substr(0, stem.rfind('(')) : stem);
}

class MarksReader {
 public:
  MarksReader(const fs::path& file, const Rubric& rubric, Policy& policy)
      : file_(file), rubric_(rubric), policy_(policy), sheet_(file, kColumnsOfMarks) {}

  void read() {
    const std::string save = sheet_.addColumnStartingWith("saved");
    if (!save.empty()) policy_.saves.push_back(save);
    sheet_.forEachRow(policy_, [&](const Row& row, const Subject& subject) {
      Mark mark = {subject, {.sheet = ownerOf(file_), .reason = textOf(cell(row, "reason"))}};
      mark.save = save;
      mark.upload = lowerCase(cell(row, "upload"));
      if (!mark.upload.empty()) policy_.uploadsBySheet[shownPath(file_)].insert(mark.upload);
      const bool isLogged = sheet_.column("at") && !cell(row, "id").empty();
      readPlace(row, mark);
      readTaskAndPoints(row, isLogged, mark);
      readStamp(row, isLogged, mark);
      if (isLogged || !mark.isRemoval()) policy_.marks.push_back(std::move(mark));
    });
  }

 private:
  const std::string& cell(const Row& row, const char* column) const {
    return row[sheet_.column(column)];
  }

  void readPlace(const Row& row, Mark& mark) const {
    const std::string source = textOf(cell(row, "file"));
    const bool hasPoints = !cell(row, "points").empty();
    if (!sheet_.column("file") || !sheet_.column("line") || (mark.reason.empty() && !hasPoints))
      return;
    // A file with no line is harmless beside a mark, but would be a comment that nobody sees.
    if (cell(row, "line").empty() && (source.empty() || hasPoints)) return;
    mark.file = source;
    mark.line = readLine(cell(row, "line"));
    if (source.empty() || mark.reason.empty())
      throw BadValue("a comment needs a reason, a file and a line.");
  }

  void readTaskAndPoints(const Row& row, bool isLogged, Mark& mark) const {
    const bool excuses = contains(Strings{"ex", "excused"}, lowerCase(cell(row, "points")));
    // A sheet of totals needs no column of tasks, and nor does an exam.
    const bool isTotal = cell(row, "task").empty() &&
                         (rubric_.findTask("total") != nullptr ||
                          columnKey(sheet_.table().header()[sheet_.column("points")]) == "total");
    const bool hasTasks = sheet_.column("task") || isTotal || excuses;
    const bool hasPoints = sheet_.column("points").has_value();
    const std::string& points = cell(row, "points");
    const bool isOfRemarks = !hasTasks && !hasPoints && sheet_.column("reason");
    if (!isOfRemarks && (mark.line == 0 || !points.empty())) {
      if (!hasTasks) sheet_.lacks("task");
      if (!hasPoints) sheet_.lacks("points");
    }
    if (points.empty()) {  // Any task that it names is not marked yet.
      if (rubric_.findTask(cell(row, "task")) != nullptr) mark.task = cell(row, "task");
      return;
    }
    if (excuses) {
      if (!cell(row, "task").empty() && columnKey(cell(row, "task")) != "total")
        throw BadValue("only the whole can be excused. Write \"total\" as its task.");
      mark.task = kTotal;
      mark.points = 0;
      mark.excuses = true;
      if (mark.reason.empty()) mark.reason = "Excused";
      return;
    }
    mark.task = readTaskId(isTotal ? "total" : cell(row, "task"), rubric_);
    mark.points = readPoints(points, numbers_, mark.task, rubric_, policy_);
    if (!isLogged && parseInteger(mark.reason))
      throw BadValue(cat("the reason is just ", quote(mark.reason),
                         ". If the points have a decimal comma, put quotes around them."));
    const Task* const task = rubric_.findTask(mark.task);
    if (mark.reason.empty() && (task == nullptr || !task->manual))
      throw BadValue("a change to what the tests gave needs a reason, which the student will see.");
  }

  void readStamp(const Row& row, bool isLogged, Mark& mark) const {
    mark.marker = cell(row, "marker").empty() ? mark.sheet : textOf(cell(row, "marker"));
    if (!isLogged) {  // A page can change it too, but once it is edited by hand it is another row.
      mark.id = plainIdOf(mark);
      mark.plainSheet = file_;
      return;
    }
    mark.id = cell(row, "id");
    mark.at = readAt(cell(row, "at"));
    const std::string& check = cell(row, "saved");
    mark.isCorrected =
        !check.empty() && check != checkOf(cell(row, "points"), mark.reason, cell(row, "line"));
    if (mark.isCorrected) ++mark.at;  // So it comes after every copy of the row as it was.
  }

  const fs::path& file_;
  const Rubric& rubric_;
  Policy& policy_;
  Sheet sheet_;
  const NumberReader numbers_ = {sheet_.table(), sheet_.column("points"), kUnitsOfPoints};
};

}  // namespace

void readMarks(const fs::path& file, const Rubric& rubric, Policy& policy) {
  MarksReader(file, rubric, policy).read();
}

void readComments(const fs::path& file, const Rubric& rubric, Policy& policy) {
  const Table table = Table::load(file, {"comment", "reason", "points", "points off"});
  const std::optional<size_t> text = table.findColumn({"comment", "reason"});
  const std::optional<size_t> points = table.findColumn({"points", "points off"});
  if (!text || !points)
    table.fail(table.header(), "the header row needs the columns comment and points.");
  const NumberReader numbers(table, points, kUnitsOfPoints);
  for (const Row& row : table.rows()) {
    if (!isRecord(table, row)) continue;
    ListedComment listed = {textOf(row[text])};
    try {
      if (listed.text.empty()) throw BadValue("it has no comment.");
      if (!row[points].empty())
        listed.points = readPoints(row[points], numbers, std::string(kAdjust), rubric, policy);
    } catch (const BadValue& error) {
      table.fail(row, error.what());
    }
    const auto takesOff = [&](const Mark& it) {
      return it.task == kAdjust && it.points < 0 &&
             commentKey(it.reason) == commentKey(listed.text);
    };
    const bool saysOff = !table.findColumn({"points"});
    if (listed.points > 0 && !row[points].starts_with('+') &&
        (saysOff || std::ranges::any_of(policy.marks, takesOff))) {
      listed.points = -*listed.points;
      if (!saysOff) {
        policy.notes.push_back(cat(table.place(row),
                                   ": this is a deduction in the sheets, so it counts as ",
                                   *listed.points, ". A bonus is written with +."));
      }
    }
    const auto [entry, isNew] = policy.comments.try_emplace(commentKey(listed.text), listed);
    if (!isNew && entry->second.points != listed.points)
      table.fail(row, "an earlier row has this comment with other points. Keep one.");
  }
}

bool isSheetOfMarks(const fs::path& file) {
  try {
    const Sheet sheet(file, kColumnsOfMarks);
    return sheet.column("task") && sheet.column("points");
  } catch (const UsageError&) {
    return false;
  }
}

}  // namespace parlor
