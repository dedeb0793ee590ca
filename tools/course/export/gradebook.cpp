// Which row of a gradebook gets which result, and what is written there.
#include "tools/course/systems/gradebook.h"

#include <algorithm>

#include "tools/course/export/export.h"
#include "tools/course/people/directory.h"
#include "tools/course/systems/systems.h"
#include "tools/engine/base/system.h"
#include "tools/formats/decimal.h"
#include "tools/formats/output.h"

namespace parlor {
namespace {

constexpr const char* kAskForGroups =
    "Left alone, since the download is of groups. Give each student's group in roster.csv, then "
    "run `parlor report` and export again";

constexpr double kHalfCent = 0.005;

// Nothing if the cell is no number, or could be either of two.
std::optional<double> parseGrade(const std::string& text) {
  try {
    return parseDecimal(text, {});
  } catch (const BadValue&) {
    return std::nullopt;
  }
}

bool hasDecimalComma(const std::string& text) {
  return parseGrade(text) && text.rfind(',') + 1 > text.rfind('.') + 1;
}

// Writes grades into one column, in its scale and with its decimal mark.
class ColumnFiller {
 public:
  ColumnFiller(Gradebook& book, const Gradebook::Column& column, Remarks& remarks)
      : book_(book), index_(column.index), remarks_(remarks) {
    const std::optional<double> maximum = column.maximum.empty() ? 0 : parseGrade(column.maximum);
    if (!maximum || *maximum < 0) {
      throw UsageError(
          cat("The maximum of ", quote(column.title), " is ", quote(column.maximum),
              ", which is not clearly a number of points. Write it like 1000 or 2.5."));
    }
    if (!column.display.empty()) {
      throw UsageError(cat(quote(column.title), " is shown as ", quote(column.display),
                           ", so points would be misread there. Set its primary display to Score, "
                           "and download the gradebook again."));
    }
    maximum_ = *maximum;
    decimalComma_ = hasDecimalComma(column.maximum);
    for (const Gradebook::Student& student : book.students)
      decimalComma_ |= hasDecimalComma(student.row[index_]);
  }

  void fill(const Row& row, const Result& result) {
    const std::string who = displayName(result.who);
    const std::string old = row[index_] == "-" ? "" : row[index_];
    const bool exempt = contains(Strings{"ex", "n/a", "exempt", "excused"}, lowerCase(old));
    if (result.isExcused && book_.system == System::kCanvas)
      return book_.table.set(row, index_, "EX");
    if (result.isExcused)
      return remarks_.add("Excused, which only Canvas takes from a file. Excuse them there", who);
    if (result.status == Status::kError) {
      return remarks_.add("Left as they were, because the grader failed for them", who);
    }
    if (!result.open.empty()) return;
    if (exempt || (result.status != Status::kGraded && !old.empty() && result.score == 0)) {
      return remarks_.add("Left as they were: excused, or graded without any code",
                          cat(who, ": ", old));
    }
    double points = result.score;
    if (maximum_ > 0 && result.maxScore > 0) points *= maximum_ / result.maxScore;
    if (traitsOf(book_.system).capsGrades && maximum_ > 0 && points >= maximum_ + kHalfCent) {
      remarks_.add("Cut to the maximum, since Moodle skips a higher grade", cat(who, ": ", points));
      points = maximum_;
    }
    std::string text = formatNumber(points);
    if (text == "0" && book_.system == System::kMoodle) text = "0.00";  // It skips a plain 0.
    if (decimalComma_) text = replaceAll(text, ".", ",");
    ++count_;
    if (parseGrade(old) == parseGrade(text)) return;
    if (parseGrade(old)) remarks_.add("Earlier grades replaced", cat(who, ": ", old, " -> ", text));
    if (result.status != Status::kGraded) {
      remarks_.add("Nothing to grade", cat(who, ": ", statusName(result.status), ", given ", text));
    }
    book_.table.set(row, index_, text);
  }

  // "3 grades, out of 20"
  std::string summary() const {
    return cat(counted(count_, "grade"),
               maximum_ > 0 ? cat(", out of ", maximum_) : ", unscaled for want of a maximum");
  }

 private:
  Gradebook& book_;
  size_t index_;
  Remarks& remarks_;
  double maximum_ = 0;
  bool decimalComma_ = false;
  size_t count_ = 0;
};

std::string describeRow(const Gradebook::Student& student) {
  const Person& person = student.person;
  const std::string id = person.ids.empty() ? person.ownId : person.ids[0];
  return cat("row ", student.row.number, ": ", displayName({id, person.name}));
}

struct RowMatch {
  Directory::Match match;
  bool isSure = false;  // It is a group's, or fits one row which nobody else fits as well.
};

std::vector<RowMatch> matchRows(const Directory& directory, const std::vector<Result>& results) {
  std::vector<RowMatch> matches;
  std::vector<int> idClaims(directory.people().size());
  std::vector<int> allClaims(directory.people().size());
  const auto isById = [](const RowMatch& it) { return it.match.by == Directory::Match::By::kId; };
  for (const Result& result : results) {
    matches.push_back({directory.match(result.who)});
    if (matches.back().match.isGroup()) continue;
    for (const size_t row : matches.back().match.people) {
      idClaims[row] += isById(matches.back()) ? 1 : 0;
      ++allClaims[row];
    }
  }
  for (RowMatch& it : matches) {
    Directory::Places& rows = it.match.people;
    if (it.match.isGroup()) {  // A member's own result comes first.
      std::erase_if(rows, [&](size_t row) { return allClaims[row]++ > 0; });
      it.isSure = true;
    } else {
      it.isSure = rows.size() == 1 && (isById(it) ? idClaims : allClaims)[rows[0]] == 1;
    }
  }
  return matches;
}

// Under the names that the download gave them.
std::vector<Identity> uploadsBehind(const std::vector<Result>& results) {
  std::vector<Identity> uploads;
  for (const Result& result : results) {
    if (!isOfOwnUpload(result)) continue;
    uploads.push_back(result.who);
    uploads.back().name = result.ownName.value_or(result.who.name);
  }
  return uploads;
}

struct FilledColumn {
  std::string summary;
  std::string remarks;
  bool isComplete = true;
};

FilledColumn fillColumn(Gradebook& book, const Gradebook::Column& chosen,
                        const std::vector<Result>& results, const fs::path& gradebook) {
  Remarks remarks;
  ColumnFiller filler(book, chosen, remarks);
  std::vector<Person> people;
  for (const Gradebook::Student& student : book.students) people.push_back(student.person);
  const Directory directory(std::move(people), book.system);
  const std::vector<RowMatch> matches = matchRows(directory, results);
  std::vector<bool> matched(book.students.size());
  bool isAnyLeftOver = false;
  const bool isOfGroups = directory.areOfGroups(uploadsBehind(results));
  for (size_t i = 0; i < results.size(); ++i) {
    const std::string who = displayName(results[i].who);
    const auto& [match, isSure] = matches[i];
    const bool mayBeInAGroup =
        results[i].status == Status::kMissing && results[i].group.empty() && !results[i].givenTotal;
    if (isOfGroups && mayBeInAGroup) continue;
    if (results[i].isGroup && !match.isGroup()) continue;  // Its members have results of their own.
    isAnyLeftOver |= !isSure && results[i].status != Status::kMissing;
    if (match.people.empty() && !match.isGroup()) {
      remarks.add("NOT ENTERED: no row is theirs. If it is a group, give its members in roster.csv",
                  who);
    } else if (!isSure) {
      remarks.add("NOT ENTERED: they fit two rows, or a row that fits someone else", who);
    }
    for (const size_t row : isSure ? match.people : Directory::Places()) {
      const Gradebook::Student& student = book.students[row];
      if (match.by == Directory::Match::By::kName)
        remarks.add("Matched by name alone", cat(who, " is ", describeRow(student)));
      matched[row] = true;
      filler.fill(student.row, results[i]);
    }
  }
  for (size_t i = 0; i < matched.size(); ++i) {
    if (!matched[i])
      remarks.add(isOfGroups ? kAskForGroups : "Rows with no result, left alone",
                  describeRow(book.students[i]));
  }
  if (std::count(matched.begin(), matched.end(), true) == 0) {
    throw UsageError(cat("No graded student matches a row of ", gradebook.string(),
                         ". Is it of this course and assignment? If so, give their ids in ",
                         "roster.csv and grade again.\n", excerpt(remarks.text(), 1000)));
  }
  return {cat("Column ", quote(chosen.title), ": ", filler.summary(), ".\n"), remarks.text(),
          !isAnyLeftOver || std::count(matched.begin(), matched.end(), false) == 0};
}

Gradebook openGradebook(const fs::path& gradebook, const std::string& column,
                        const fs::path& filled) {
  std::error_code absent;
  if (fs::equivalent(gradebook, filled, absent)) {
    throw UsageError(cat("The filled copy would overwrite ", gradebook.string(), "; move that."));
  }
  return readGradebook(gradebook, column);
}

std::string saveGradebook(const Gradebook& book, const fs::path& filled) {
  writeOutput(filled, book.table.bytes());
  return cat("Upload ", filled.string(), " to ", traitsOf(book.system).title, ".\n",
             book.system == System::kMoodle ? kMoodleOrder : "");
}

}  // namespace

FilledGradebook fillGradebook(const std::vector<Result>& results, const fs::path& gradebook,
                              const std::string& column, const fs::path& filled) {
  Gradebook book = openGradebook(gradebook, column, filled);
  const FilledColumn done =
      fillColumn(book, chooseColumn(book, column, results.empty() ? "" : results[0].exercise),
                 results, gradebook);
  return {done.summary + saveGradebook(book, filled) + done.remarks, done.isComplete};
}

FilledGradebook fillGradebook(const std::vector<ColumnToFill>& columns, const fs::path& gradebook,
                              const fs::path& filled) {
  Gradebook book = openGradebook(gradebook, "", filled);
  std::map<size_t, std::string> taken;  // By the index of the column.
  FilledGradebook all;
  Strings lacking;
  for (const auto& [names, results, isRequired] : columns) {
    const Gradebook::Column* const chosen =
        isRequired ? &chooseColumn(book, names[0], "") : findColumn(book, names);
    if (chosen == nullptr) lacking.push_back(names[0]);
    if (chosen == nullptr || results.empty()) continue;
    if (const auto [other, isNew] = taken.try_emplace(chosen->index, names[0]); !isNew) {
      throw UsageError(cat("The column ", quote(chosen->title), " fits both ", other->second,
                           " and ", names[0], ". Give each its \"column\" in course.yaml."));
    }
    const FilledColumn done = fillColumn(book, *chosen, results, gradebook);
    all.text += done.summary + (done.remarks.empty() ? "" : indent(trim(done.remarks), 2) + '\n');
    all.isComplete &= done.isComplete;
  }
  const std::string advice =
      cat(gradebook.string(), " has no column that is clearly for ", someOf(lacking, 20),
          ". Name each under \"column\" in course.yaml.\n");
  if (taken.empty())
    throw UsageError(advice + "For Moodle's worksheet of one assignment, export from grades/NAME.");
  all.text += (lacking.empty() ? "" : "Note: " + advice) + saveGradebook(book, filled);
  return all;
}

}  // namespace parlor
