#include "tools/course/term/pages.h"

#include <algorithm>

#include "tools/course/report/page.h"
#include "tools/course/report/plain_letters.h"

namespace parlor {
namespace {

constexpr size_t kMostNamed = 8;

const Person& personOf(const Term& term, size_t place) {
  return term.course.roster.people()[place];
}

std::string nameOf(const Term& term, size_t place) {
  return displayName({studentId(personOf(term, place).ids[0]), personOf(term, place).name});
}

std::string shownNumber(std::optional<double> number) {
  return number ? formatNumber(*number) : "";
}
std::string shownLetter(const Standing& standing) {
  return standing.isOpen ? "open" : standing.letter;
}

std::string shownPoints(const Cell& cell) {
  if (cell.state == Cell::State::kExcused) return "EX";
  const bool counts = cell.state == Cell::State::kScored || cell.state == Cell::State::kMissing;
  return counts ? formatNumber(cell.points) : "";
}

struct OpenReason {
  size_t assignment = 0;
  std::string reason;
  Strings students;
};

std::vector<OpenReason> openReasonsOf(const Term& term) {
  std::vector<OpenReason> all;
  for (size_t i = 0; i < term.columns.size(); ++i) {
    std::map<std::string, Strings> byReason;
    for (const Standing& standing : term.standings) {
      for (const std::string& reason : term.columns[i].cells[standing.place].open)
        byReason[reason].push_back(standing.student);
    }
    if (!term.columns[i].strangers.empty())
      byReason["Not on the roster, and so not in the gradebook."] = term.columns[i].strangers;
    for (auto& [reason, students] : byReason) all.push_back({i, reason, std::move(students)});
  }
  return all;
}

std::string whoIsIn(const OpenReason& open, const Term& term) {
  return open.students.size() == term.standings.size() && open.students.size() > kMostNamed
             ? "Everyone"
             : someOf(open.students, kMostNamed);
}

Data termRow(const Term& term, const Standing& standing) {
  const Person& person = personOf(term, standing.place);
  Data cells(Data::type::list);
  for (size_t i = 0; i < term.columns.size(); ++i) {
    const Cell& cell = term.columns[i].cells[standing.place];
    const char* const state = cell.isOpen()                         ? "part"
                              : cell.state == Cell::State::kMissing ? "none"
                                                                    : "";
    const std::string link =
        cat(term.course.assignments[i].name, "/students/", inLink(cell.folder), "/staff.html");
    cells.push_back(
        record({{"points", cell.state == Cell::State::kError ? "error" : shownPoints(cell)},
                {"state", cat(state, standing.total.isDropped[i] ? " dropped" : "")},
                {"late", cell.timing.lateDays > 0 ? cat(cell.timing.lateDays) : ""},
                {"link", cell.folder.empty() ? "" : link}}));
  }
  const std::string names = printable(cat(person.name, ' ', join(person.ids, " ")));
  return record({{"student", nameOf(term, standing.place)},
                 {"folder", inLink(standing.student)},
                 {"names", lowerCase(cat(names, ' ', inPlainLetters(names)))},
                 {"section", person.section},
                 {"worries", join(standing.worries, "; ")},
                 {"cells", std::move(cells)},
                 {"means", listOf(standing.total.categories,
                                  [](std::optional<double> it) { return Data(shownNumber(it)); })},
                 {"total", shownNumber(standing.total.percent)},
                 {"letter", printable(shownLetter(standing))},
                 {"left", cat(standing.lateDaysLeft)}});
}

Data pairData(const Term& term, const AlikePair& pair) {
  return record({{"first", nameOf(term, pair.first)},
                 {"second", nameOf(term, pair.second)},
                 {"where", listOf(pair.assignments, [&](size_t i) {
                    return Data(term.course.assignments[i].name);
                  })}});
}

std::string noteOn(const Cell& cell, bool isDropped) {
  Strings notes;
  if (cell.state == Cell::State::kToCome) notes.emplace_back("to come");
  if (cell.state == Cell::State::kExcused) notes.emplace_back("excused, so it does not count");
  if (cell.state == Cell::State::kMissing && !cell.isOpen())
    notes.emplace_back("nothing was handed in");
  if (cell.isOpen()) notes.emplace_back("not final");
  if (cell.timing.lateDays > 0 && !cell.isGiven)
    notes.push_back(counted(cell.timing.lateDays, "day") + " late");
  if (cell.timing.bankDays > 0)
    notes.push_back(cat("it used ", counted(cell.timing.bankDays, "late day")));
  if (isDropped) notes.emplace_back("dropped, so it does not count");
  return join(notes, "; ");
}

Data categoryData(const Term& term, const Standing& standing, size_t index) {
  const Course& course = term.course;
  Data rows(Data::type::list);
  for (size_t i = 0; i < term.columns.size(); ++i) {
    const Assignment& assignment = course.assignments[i];
    if (assignment.category != index) continue;
    const Cell& cell = term.columns[i].cells[standing.place];
    const bool counts = !shownPoints(cell).empty() && cell.state != Cell::State::kExcused;
    rows.push_back(
        record({{"name", assignment.name},
                {"points", counts ? cat(cell.points, " of ", term.columns[i].maxScore) : ""},
                {"percent", counts ? cat(100 * cell.points / term.columns[i].maxScore, '%') : ""},
                {"weight", assignment.weight},
                {"state", standing.total.isDropped[i] ? "dropped" : ""},
                {"note", noteOn(cell, standing.total.isDropped[i])}}));
  }
  const Category& category = course.categories[index];
  return record({{"category", printable(category.name)},
                 {"share", category.weight},
                 {"drops", category.dropLowest > 0 ? cat(category.dropLowest) : ""},
                 {"mean", shownNumber(standing.total.categories[index])},
                 {"rows", std::move(rows)}});
}

// "(40 × 85% + 60 × 70%) / 100 = 76%"
std::string sumOf(const Course& course, const Total& total) {
  Strings parts;
  double weights = 0;
  for (size_t i = 0; i < course.categories.size(); ++i) {
    if (!total.categories[i]) continue;
    parts.push_back(cat(course.categories[i].weight, " × ", *total.categories[i], '%'));
    weights += course.categories[i].weight;
  }
  return parts.size() > 1
             ? cat('(', join(parts, " + "), ") / ", weights, " = ", shownNumber(total.percent), '%')
             : "";
}

// As a gradebook is likeliest to know them.
Identity identityOf(const Term& term, const Standing& standing) {
  for (const Column& column : term.columns) {
    if (!column.names[standing.place].student.empty()) return column.names[standing.place];
  }
  const Person& person = personOf(term, standing.place);
  return {.student = standing.student, .name = person.name, .aliases = person.ids};
}

}  // namespace

std::string gradebookCsv(const Term& term) {
  const Course& course = term.course;
  Strings headings = {"student", "name", "section"};
  for (const Assignment& assignment : course.assignments) headings.push_back(assignment.name);
  const Strings last = {"total", "grade", "late_days_left"};
  for (const Category& category : course.categories) {
    const bool isTaken = contains(headings, category.name) || contains(last, category.name);
    headings.push_back(csvCell(category.name + (isTaken ? "_percent" : "")));
  }
  append(headings, last);
  std::string csv = join(headings, ",") + '\n';
  for (const Standing& standing : term.standings) {
    const Person& person = personOf(term, standing.place);
    Strings cells = {csvCell(standing.student), csvCell(person.name), csvCell(person.section)};
    for (const Column& column : term.columns)
      cells.push_back(shownPoints(column.cells[standing.place]));
    for (const std::optional<double>& mean : standing.total.categories)
      cells.push_back(shownNumber(mean));
    append(cells, {shownNumber(standing.total.percent), csvCell(shownLetter(standing)),
                   cat(standing.lateDaysLeft)});
    csv += join(cells, ",") + '\n';
  }
  return csv;
}

std::string termHtml(const Term& term) {
  constexpr size_t kMostPairs = 50;
  const Course& course = term.course;
  std::set<std::string> sections;
  std::vector<double> totals;
  for (const Standing& standing : term.standings) {
    sections.insert(personOf(term, standing.place).section);
    if (standing.total.percent) totals.push_back(*standing.total.percent);
  }
  sections.erase("");
  std::ranges::sort(totals);
  const auto headingData = [&](const Column& column) {
    return record({{"name", course.assignments[&column - term.columns.data()].name},
                   {"title", printable(column.title)},
                   {"most", column.maxScore},
                   {"hasFolder", column.hasFolder}});
  };
  const auto openData = [&](const OpenReason& it) {
    return record({{"name", course.assignments[it.assignment].name},
                   {"hasFolder", term.columns[it.assignment].hasFolder},
                   {"who", printable(whoIsIn(it, term))},
                   {"reason", printable(it.reason)}});
  };
  // One row at a time, so that the data of only one is in memory.
  Template row(templateFile("row.html", "term"));
  std::string rows;
  for (const Standing& standing : term.standings) {
    Data data = termRow(term, standing);
    data.set("hasBank", course.bankDays > 0);
    rows += render(row, data);
  }
  const std::vector<AlikePair> pairs(
      term.pairs.begin(),
      term.pairs.begin() + static_cast<long>(std::min(term.pairs.size(), kMostPairs)));
  const auto isBehind = [](const Standing& it) { return !it.worries.empty(); };
  Template page(templateFile("index.html", "term"));
  return renderPage(
      page,
      record(
          {{"title", printable(course.title)},
           {"size", term.standings.size()},
           {"median",
            totals.empty()
                ? ""
                : formatNumber((totals[(totals.size() - 1) / 2] + totals[totals.size() / 2]) / 2)},
           {"behind", static_cast<size_t>(std::ranges::count_if(term.standings, isBehind))},
           {"openTotals",
            static_cast<size_t>(std::ranges::count(term.standings, true, &Standing::isOpen))},
           {"open", section(listOf(openReasonsOf(term), openData))},
           {"pairs",
            section(listOf(pairs, [&](const AlikePair& it) { return pairData(term, it); }))},
           {"sections", section(listOf(Strings(sections.begin(), sections.end())))},
           {"headings", listOf(term.columns, headingData)},
           {"categories",
            listOf(course.categories, [](const Category& it) { return Data(printable(it.name)); })},
           {"hasBank", course.bankDays > 0},
           {"rows", rows},
           {"ownStyle", templateFile("term.css", "term")},
           {"script", templateFile("term.js", "term")}}));
}

std::string standingHtml(const Term& term, const Standing& standing) {
  thread_local Template page(templateFile("standing.html", "term"));
  const Course& course = term.course;
  Data categories(Data::type::list);
  for (size_t i = 0; i < course.categories.size(); ++i)
    categories.push_back(categoryData(term, standing, i));
  return renderPage(page, record({{"title", printable(course.title)},
                                  {"student", nameOf(term, standing.place)},
                                  {"total", shownNumber(standing.total.percent)},
                                  {"isOpen", standing.isOpen},
                                  {"letter", standing.isOpen ? "" : printable(standing.letter)},
                                  {"outlook", printable(standing.outlook)},
                                  {"sum", sumOf(course, standing.total)},
                                  {"bank", course.bankDays > 0 ? cat(course.bankDays) : ""},
                                  {"used", cat(course.bankDays - standing.lateDaysLeft)},
                                  {"left", cat(standing.lateDaysLeft)},
                                  {"categories", std::move(categories)}}));
}

std::string describeOpenCells(const Term& term) {
  constexpr size_t kMostReasons = 12;
  const std::vector<OpenReason> reasons = openReasonsOf(term);
  if (reasons.empty()) return "";
  std::string text = "\nOpen, and so not exported:\n";
  for (size_t i = 0; i < std::min(reasons.size(), kMostReasons); ++i)
    text += cat("  ", term.course.assignments[reasons[i].assignment].name, ": ",
                whoIsIn(reasons[i], term), ":\n    ", reasons[i].reason, '\n');
  return reasons.size() > kMostReasons
             ? cat(text, "  and ", reasons.size() - kMostReasons, " more, listed in index.html\n")
             : text;
}

std::string termSummary(const Term& term) {
  std::map<std::string, size_t> counts;
  size_t behind = 0;
  for (const Standing& standing : term.standings) {
    ++counts[shownLetter(standing)];
    behind += standing.worries.empty() ? 0 : 1;
  }
  Strings letters;
  for (const Letter& letter : term.course.letters)
    letters.push_back(cat(letter.name, ' ', counts[letter.name]));
  if (counts["open"] > 0) letters.push_back(cat("open ", counts["open"]));
  return cat(term.course.title, ": ", counted(term.standings.size(), "student"),
             ". So far: ", join(letters, ", "), ".\n",
             behind > 0 ? cat("Falling behind: ", counted(behind, "student"), ".\n") : "",
             term.pairs.empty()
                 ? ""
                 : cat("Alike in several assignments: ", counted(term.pairs.size(), "pair"), ".\n"),
             describeOpenCells(term));
}

std::vector<ColumnToFill> columnsToExport(const Term& term, const std::string& totalsColumn) {
  std::vector<ColumnToFill> columns;
  ColumnToFill totals = {.names = {totalsColumn}, .isRequired = true};
  for (const Standing& standing : term.standings) {
    if (!standing.total.percent) continue;
    totals.results.push_back(
        {.who = identityOf(term, standing), .score = *standing.total.percent, .maxScore = 100});
    if (standing.isOpen) totals.results.back().open = {"A grade in it is open."};
  }
  for (size_t i = 0; i < term.columns.size(); ++i) {
    const Assignment& assignment = term.course.assignments[i];
    ColumnToFill column = {.names = {assignment.name, term.columns[i].title}};
    if (!assignment.column.empty()) column.names = {assignment.column};
    for (const Standing& standing : term.standings) {
      const Cell& cell = term.columns[i].cells[standing.place];
      if (cell.state == Cell::State::kToCome) continue;
      column.results.push_back(
          {.who = identityOf(term, standing),
           .status = cell.state == Cell::State::kMissing ? Status::kMissing : Status::kGraded,
           .score = cell.points,
           .maxScore = term.columns[i].maxScore,
           .open = cell.open,
           .isExcused = cell.state == Cell::State::kExcused});
    }
    if (!column.results.empty()) columns.push_back(std::move(column));
  }
  if (!totalsColumn.empty()) columns.push_back(std::move(totals));
  return columns;
}

}  // namespace parlor
