#include "tools/course/report/export.h"

#include <algorithm>

#include "tools/course/people/directory.h"
#include "tools/course/report/feedback.h"
#include "tools/course/systems/systems.h"
#include "tools/engine/base/system.h"
#include "tools/formats/archive.h"
#include "tools/formats/decimal.h"

namespace parlor {
namespace {

constexpr const char* kAskForGroups =
    "Left alone, since the download is of groups. Give each student's group in roster.csv, then "
    "run "
    "`parlor report` and export again";

// Lists of students under headings, in the order in which the headings first came up.
class Remarks {
 public:
  void add(const std::string& heading, const std::string& line) {
    if (!contains(headings_, heading)) headings_.push_back(heading);
    lines_[heading].push_back(printable(line));
  }

  std::string text() const {
    std::string text;
    for (const std::string& heading : headings_) {
      text += cat("\n", heading, ":\n  ", join(lines_.at(heading), "\n  "), "\n");
    }
    return text;
  }

 private:
  Strings headings_;
  std::map<std::string, Strings> lines_;
};

// Nothing if the cell is no number, or could be either of two.
std::optional<double> parseGrade(const std::string& text, std::optional<char> mark = {}) {
  try {
    return parseDecimal(text, mark);
  } catch (const BadValue&) {
    return std::nullopt;
  }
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
    maximum_ = *maximum;
    noteDecimalMark(column.maximum);
    for (const Gradebook::Student& student : book.students) noteDecimalMark(student.row[index_]);
  }

  void fill(const Row& row, const Result& result) {
    const std::string who = displayName(result.who);
    const std::string& old = row[index_];
    const bool exempt = contains(Strings{"ex", "n/a", "exempt", "excused"}, lowerCase(old));
    if (result.status == Status::kError) {
      return remarks_.add("Left as they were, because the grader failed for them", who);
    }
    if (exempt || (result.status == Status::kMissing && !old.empty() && result.score == 0)) {
      return remarks_.add("Left as they were: excused, or graded without an upload",
                          cat(who, ": ", old));
    }
    double points = result.score;
    if (maximum_ > 0 && result.maxScore > 0) points *= maximum_ / result.maxScore;
    if (traitsOf(book_.system).capsGrades && maximum_ > 0 && points >= maximum_ + kHalfCent) {
      remarks_.add("Cut to the maximum, since Moodle skips a higher grade", cat(who, ": ", points));
      points = maximum_;
    }
    const std::string text = replaceAll(formatNumber(points), ".", decimalComma_ ? "," : ".");
    ++count_;
    if (parseGrade(old) == parseGrade(text)) return;
    if (parseGrade(old)) remarks_.add("Earlier grades replaced", cat(who, ": ", old, " -> ", text));
    if (result.status != Status::kGraded) {
      remarks_.add("Nothing to grade", cat(who, ": ", statusName(result.status), ", given ", text));
    }
    book_.table.set(row, index_, text);
  }

  std::string summary() const {
    return cat(counted(count_, "grade"),
               maximum_ > 0 ? cat(", out of ", maximum_) : ", unscaled for want of a maximum");
  }

 private:
  static constexpr double kHalfCent = 0.005;

  void noteDecimalMark(const std::string& text) {
    decimalComma_ |= parseGrade(text) && text.rfind(',') + 1 > text.rfind('.') + 1;
  }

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

std::vector<RowMatch> matchRows(const Gradebook& book, const std::vector<Result>& results) {
  std::vector<Person> people;
  for (const Gradebook::Student& student : book.students) people.push_back(student.person);
  const Directory directory(std::move(people), book.system);
  std::vector<RowMatch> matches;
  std::vector<int> idClaims(book.students.size());
  std::vector<int> allClaims(book.students.size());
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

bool areUploadsOfGroups(const Gradebook& book, const std::vector<Result>& results,
                        const std::vector<RowMatch>& matches) {
  size_t uploads = 0;
  size_t strangeNames = 0;
  for (size_t i = 0; i < results.size(); ++i) {
    if (!isOfOwnUpload(results[i]) || matches[i].match.people.size() != 1) continue;
    const Person& person = book.students[matches[i].match.people[0]].person;
    ++uploads;
    strangeNames += isStrangeName(results[i].ownName.value_or(results[i].who.name), person);
  }
  return isDownloadOfGroups(book.system, strangeNames, uploads);
}

// The sources and headers, in one flat folder, since MOSS takes each folder for a student.
Files flatCode(const Files& files, const Files& except = {}) {
  Files code;
  for (const auto& [name, text] : files) {
    const auto same = except.find(name);
    if (same != except.end() && same->second == text) continue;
    constexpr size_t kLongestName = 200;  // File systems take 255 bytes.
    const std::string flat = replaceAll(name, "/", "__");
    if (isSource(name) || isHeader(name))
      code[flat.size() <= kLongestName ? flat : fs::path(name).filename().string()] += text;
  }
  return code;
}

std::string joined(const Files& code) {
  std::string text;
  for (const auto& [name, contents] : code) text += contents + "\n";
  return text;
}

}  // namespace

std::string fillGradebook(const std::vector<Result>& results, const fs::path& gradebook,
                          const std::string& column, const fs::path& filled) {
  std::error_code absent;
  if (fs::equivalent(gradebook, filled, absent)) {
    throw UsageError(cat("The filled copy would overwrite ", gradebook.string(), "; move that."));
  }
  Gradebook book = readGradebook(gradebook, column);
  const Gradebook::Column& chosen =
      chooseColumn(book, column, results.empty() ? "" : results[0].exercise);
  Remarks remarks;
  ColumnFiller filler(book, chosen, remarks);
  const std::vector<RowMatch> matches = matchRows(book, results);
  std::vector<bool> matched(book.students.size());
  const bool isOfGroups = areUploadsOfGroups(book, results, matches);
  for (size_t i = 0; i < results.size(); ++i) {
    const std::string who = displayName(results[i].who);
    const auto& [match, isSure] = matches[i];
    const bool mayBeInAGroup =
        results[i].status == Status::kMissing && results[i].group.empty() && !results[i].givenTotal;
    if (isOfGroups && mayBeInAGroup) continue;
    if (results[i].isGroup && !match.isGroup()) continue;  // Its members have results of their own.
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
  replaceFile(filled, book.table.bytes());
  return cat("Column ", quote(chosen.title), ": ", filler.summary(), ".\nUpload ", filled.string(),
             " to ", traitsOf(book.system).title, ".\n", remarks.text());
}

std::string writeMoodleFeedback(const std::vector<Result>& results, const fs::path& out,
                                const fs::path& zip) {
  Files pages;
  Remarks remarks;
  for (const Result& result : results) {
    const Identity& who = result.who;
    if (result.status == Status::kMissing) continue;
    if (who.system != System::kMoodle || !parseInteger(who.student)) {
      if (result.copiedFrom.empty()) remarks.add("Left out: no Moodle id", displayName(who));
    } else if (result.status == Status::kError) {
      remarks.add("Left out, because the grader failed for them", displayName(who));
    } else {
      // Moodle reads only the id, which it expects after the first underscore.
      pages[cat("Participant_", who.student, "_assignsubmission_file_/feedback.html")] =
          readFile(out / "students" / who.student / "feedback.html");
    }
  }
  if (pages.empty()) {
    throw UsageError("No feedback has a Moodle id. Grade the zip of \"Download all submissions\".");
  }
  writeArchive(zip, pages);
  return cat("Wrote ", counted(pages.size(), "feedback page"), " to ", zip.string(), ".\n",
             remarks.text());
}

// Canvas finds the student and their file by the first two numbers of each name, and shows what it
// is given under the name of that file. So the feedback has to be the same kind of file.
std::string writeCanvasFeedback(const std::vector<Result>& results, const fs::path& out,
                                const fs::path& zip) {
  const TemporaryFolder scratch;
  Files files;
  Remarks remarks;
  for (const Result& result : results) {
    if (!isOfOwnUpload(result)) continue;
    const std::string& name = result.who.uploadName;
    const fs::path folder = out / "students" / result.who.student;
    if (name.empty()) {
      remarks.add("Left out: no file of theirs has Canvas's numbers", displayName(result.who));
    } else if (result.status == Status::kError) {
      remarks.add("Left out, because the grader failed for them", displayName(result.who));
    } else if (isArchiveName(name) || name.ends_with(".gz")) {
      const fs::path packed =
          scratch.path() / (lowerCase(name).ends_with(".zip") ? "feedback.zip" : "feedback.tar.gz");
      writeArchive(packed, {{"feedback.html", readFile(folder / "feedback.html")},
                            {"feedback.txt", readFile(folder / "feedback.txt")}});
      files[name] = readFile(packed);
    } else {
      files[name] = readFile(folder / "feedback.txt");
    }
  }
  if (files.empty())
    throw UsageError(
        "No result has a Canvas file name. Grade the zip of \"Download Submissions\" again.");
  writeArchive(zip, files);
  return cat("Wrote the feedback of ", counted(files.size(), "upload"), " to ", zip.string(), ".\n",
             remarks.text());
}

std::string writeSimilarityLayout(const Exercise& exercise, const std::vector<Result>& results,
                                  const std::function<Files(const Result&)>& filesOf,
                                  const fs::path& folder) {
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    throw UsageError(cat(folder.string(), " is not empty. Name a new folder."));
  }
  const Files base = flatCode(exercise.starter);
  writeFolder(folder / "base", base);
  writeFile(folder / "base.cpp", joined(base));
  Remarks remarks;
  size_t count = 0;
  for (const Result& result : results) {
    if (!isOfOwnUpload(result)) continue;
    const bool readable = result.status != Status::kUnreadable;
    const Files code = readable ? flatCode(filesOf(result), exercise.starter) : Files{};
    if (code.empty()) {
      remarks.add("Left out: no code but the starter's", displayName(result.who));
      continue;
    }
    writeFolder(folder / "submissions" / result.who.student, code);
    writeFile(folder / "joined" / (result.who.student + ".cpp"), joined(code));
    ++count;
  }
  return cat("Wrote the code of ", counted(count, "student"), " to ", folder.string(),
             ". In that folder, run one of:\n",
             "  java -jar jplag.jar -l cpp -bc base submissions\n",
             "  moss -l cc -b base.cpp -d submissions/*/*\n",
             "  dolos run -l cpp --ignore base.cpp joined/*\n", remarks.text());
}

}  // namespace parlor
