#include "tools/course/term/term.h"

#include <algorithm>
#include <climits>

#include "tools/course/similarity/copies.h"
#include "tools/course/systems/systems.h"

namespace parlor {
namespace {

using State = Cell::State;

constexpr double kFall = 15;  // Percentage points, over three assignments.

bool isStudent(const Person& person) { return !person.isStaff && !person.hasLeft; }

Cell cellOf(const Result& result, bool hasFolder) {
  const bool isMarked =
      std::ranges::any_of(result.tasks, [](const TaskResult& it) { return it.mark.has_value(); });
  Cell cell = {.state = State::kScored,
               .points = result.score,
               .earnsSomething = std::ranges::any_of(
                   result.tasks, [](const TaskResult& it) { return it.score > 0; }),
               .isGiven = result.givenTotal.has_value(),
               .open = result.open,
               .timing = result.timing,
               .folder = hasFolder ? result.who.student : ""};
  // It may yet earn something, and then takes its days.
  cell.timing.isUnknown |= !isFinal(result) && !cell.earnsSomething &&
                           (cell.timing.lateDays > 0 || result.status == Status::kError);
  if (result.isExcused) {
    cell.state = State::kExcused;
  } else if (result.status == Status::kError && !cell.isGiven) {
    cell.state = State::kError;
    cell.open.push_back("The grader failed: " + excerpt(result.reason, 300));
  } else if (result.status == Status::kMissing && !cell.isGiven && !isMarked && result.score == 0) {
    cell.state = State::kMissing;
  }
  return cell;
}

// Only the best pairs, since in a short exercise many programs are alike.
void addAlike(std::string_view csv, const std::map<std::string, size_t>& places, Column& column) {
  size_t end = 0;
  for (size_t row = 0; row <= places.size() && end < csv.size(); ++row)
    end = std::min(csv.find('\n', end), csv.size()) + 1;
  const Table table(csv.substr(0, end), "similarity.csv", {"first", "second", "score"});
  for (const Row& row : table.rows()) {
    if (parseNumber(row[2]) < kAlikeScore || !places.contains(row[0]) || !places.contains(row[1]))
      continue;
    column.alike.insert(std::minmax(places.at(row[0]), places.at(row[1])));
  }
}

std::string letterOf(const Course& course, double percent) {
  return letterFor({.letters = course.letters, .tasks = {{.points = 100}}}, percent);
}

std::string outlookOf(const Course& course, const std::vector<std::optional<double>>& percents,
                      const std::vector<size_t>& remaining, double percent) {
  if (remaining.empty() || course.letters.empty()) return "";
  const auto isAbove = [&](const Letter& it) { return it.percent > percent; };
  const auto above = std::ranges::count_if(course.letters, isAbove);
  const Letter& goal = course.letters[std::max<long>(above - 1, 0)];
  const std::optional<double> needed = percentNeeded(course, percents, remaining, goal.percent);
  const std::string work = remaining.size() == 1
                               ? "the last assignment"
                               : cat("each of the ", remaining.size(), " assignments to come");
  if (!needed) return cat("Even 100% on ", work, " would not give the grade ", goal.name, '.');
  return cat(above > 0 ? "To get" : "To keep", " the grade ", goal.name, ", you need ", *needed,
             "% on ", work, '.');
}

// `timeline` has the percentages of the work handed in, by deadline.
Strings worriesOf(const Course& course, const Standing& standing, const Strings& missing,
                  const std::vector<double>& timeline) {
  Strings worries;
  if (!missing.empty()) worries.push_back("missing " + someOf(missing));
  if (const size_t count = timeline.size(); count >= 3) {
    const double first = timeline[count - 3];
    const double last = timeline[count - 1];
    if (first > timeline[count - 2] && timeline[count - 2] > last && first - last >= kFall)
      worries.push_back(cat("falling from ", first, "% to ", last, '%'));
  }
  if (course.bankDays > 0 && standing.lateDaysLeft == 0) worries.emplace_back("no late days left");
  return worries;
}

Standing standingOf(const Course& course, const std::vector<Column>& columns, size_t place) {
  Standing standing = {.place = place, .lateDaysLeft = course.bankDays};
  std::vector<std::optional<double>> percents(columns.size());
  std::vector<size_t> remaining;
  std::multimap<std::optional<long long>, double> byDeadline;
  Strings missing;
  for (size_t i = 0; i < columns.size(); ++i) {
    const Cell& cell = columns[i].cells[place];
    const Assignment& assignment = course.assignments[i];
    if (cell.state == State::kScored || cell.state == State::kMissing)
      percents[i] = 100 * cell.points / columns[i].maxScore;
    if (cell.state == State::kScored && !cell.isOpen())
      byDeadline.emplace(cell.timing.due.value_or(LLONG_MAX), *percents[i]);
    if (cell.state == State::kMissing && !cell.isOpen()) missing.push_back(assignment.name);
    if (cell.state == State::kToCome && assignment.weight > 0) remaining.push_back(i);
    standing.isOpen |= cell.isOpen() && assignment.weight > 0;
    standing.lateDaysLeft -= cell.timing.bankDays;
  }
  standing.total = totalOf(course, percents);
  if (standing.total.percent) {
    standing.letter = letterOf(course, *standing.total.percent);
    standing.outlook = outlookOf(course, percents, remaining, *standing.total.percent);
  }
  std::vector<double> timeline;
  for (const auto& [due, percent] : byDeadline) timeline.push_back(percent);
  standing.worries = worriesOf(course, standing, missing, timeline);
  return standing;
}

std::vector<AlikePair> pairsOf(const Course& course, const std::vector<Column>& columns) {
  std::map<std::pair<size_t, size_t>, std::vector<size_t>> all;
  for (size_t i = 0; i < columns.size(); ++i) {
    for (const auto& pair : columns[i].alike) all[pair].push_back(i);
  }
  const std::vector<Person>& people = course.roster.people();
  std::vector<AlikePair> pairs;
  for (const auto& [pair, assignments] : all) {
    if (assignments.size() > 1 && isStudent(people[pair.first]) && isStudent(people[pair.second]))
      pairs.push_back({pair.first, pair.second, assignments});
  }
  std::ranges::stable_sort(pairs, std::greater(),
                           [](const AlikePair& it) { return it.assignments.size(); });
  return pairs;
}

}  // namespace

Column columnOf(const Course& course, const Assignment& assignment, const Rubric& rubric,
                const std::vector<Result>& results, std::string_view similarity) {
  const std::vector<Person>& people = course.roster.people();
  const auto isOfUpload = [](const Result& it) { return it.status != Status::kMissing; };
  Column column = {.title = rubric.title,
                   .maxScore = rubric.maxScore(),
                   .hasFolder = std::ranges::any_of(results, isOfUpload),
                   .cells = std::vector<Cell>(people.size()),
                   .names = std::vector<Identity>(people.size())};
  std::map<std::string, size_t> places;
  bool hasMarks = false;
  for (const Result& result : results) {
    const Directory::Match match = course.roster.match(result.who);
    if (result.isGroup || result.hasLeft) continue;
    if (match.people.size() != 1 || match.isGroup()) {
      if (isOfUpload(result)) column.strangers.push_back(displayName(result.who));
      continue;
    }
    const size_t place = places[result.who.student] = match.people[0];
    column.cells[place] = cellOf(result, column.hasFolder);
    hasMarks |= column.cells[place].state == State::kScored;
    const SystemTraits& system = traitsOf(result.who.system);
    if (isOfOwnUpload(result) && system.internalIds && !system.numbersUploads)
      column.names[place] = result.who;
  }
  // One student's total does not make the others' code overdue.
  const bool counts = column.hasFolder || (assignment.exercise.empty() && hasMarks);
  for (Cell& cell : column.cells) {
    if (cell.state == State::kMissing && !counts) cell = {};
    if (cell.state == State::kToCome && counts) cell.state = State::kMissing;
  }
  if (!similarity.empty()) addAlike(similarity, places, column);
  return column;
}

std::vector<Payments> paymentsFor(const Course& course, const std::vector<Column>& columns) {
  std::vector<Payments> all(columns.size());
  for (size_t place = 0; course.bankDays > 0 && place < course.roster.people().size(); ++place) {
    std::vector<LateWork> works;
    for (size_t i = 0; i < columns.size(); ++i) {
      const Cell& cell = columns[i].cells[place];
      const int most =
          cell.isGiven ? 0 : course.assignments[i].late.value_or(LateRule()).mostBankDays;
      works.push_back({cell.timing, most, cell.earnsSomething});
    }
    const std::vector<Payment> payments = payLateDays(course.bankDays, works);
    for (size_t i = 0; i < columns.size(); ++i) {
      if (payments[i].lateDays > 0) all[i][columns[i].cells[place].folder] = payments[i];
    }
  }
  return all;
}

Term termOf(const Course& course, std::vector<Column> columns) {
  Term term = {course, std::move(columns)};
  std::set<std::string> taken;
  const std::vector<Person>& people = course.roster.people();
  for (size_t place = 0; place < people.size(); ++place) {
    if (!isStudent(people[place])) continue;
    Standing& standing = term.standings.emplace_back(standingOf(course, term.columns, place));
    const std::string id = standing.student = studentId(people[place].ids[0]);
    for (int i = 2; !taken.insert(foldCase(standing.student)).second; ++i)
      standing.student = cat(id, '~', i);
  }
  std::ranges::sort(term.standings, {}, &Standing::student);
  term.pairs = pairsOf(course, term.columns);
  return term;
}

}  // namespace parlor
