#include "tools/course/marking/questions.h"

#include <algorithm>

#include "tools/course/report/looks.h"
#include "tools/course/report/page.h"
#include "tools/course/report/staff_page.h"
#include "tools/course/similarity/copies.h"
#include "tools/engine/base/json.h"
#include "tools/formats/hash.h"
#include "tools/formats/table.h"

namespace parlor {
namespace {

constexpr int kQuestionsFormat = 1;
constexpr const char* kQuestionsFile = "questions.json";

// The best score of each who is like another. In an exercise so short that most programs are alike,
// that singles nobody out.
std::map<std::string, double> alikeStudents(const GradeFolder& folder, size_t classSize) {
  const fs::path file = folder.path() / "similarity.csv";
  if (!fs::exists(file)) return {};
  std::map<std::string, double> alike;
  const Table pairs = Table::load(file, {"first", "second", "score"});
  for (const Row& row : pairs.rows()) {
    const double score = parseNumber(row[2]).value_or(0);
    if (score < kAlikeScore) continue;
    for (const std::string& student : {row[0], row[1]})
      alike[student] = std::max(alike[student], score);
  }
  if (2 * alike.size() > classSize + 1) alike.clear();
  return alike;
}

// The student's own files, and the given ones if they are short.
Data codeData(const Exercise& exercise, const Files& files) {
  constexpr size_t kMostGivenBytes = 5000;
  Files own;
  Files given;
  size_t givenBytes = 0;
  for (const auto& [name, text] : files) {
    if (!isSource(name) && !isHeader(name)) continue;
    const bool isGiven = exercise.starter.contains(name) && exercise.starter.at(name) == text;
    (isGiven ? given : own)[name] = text;
    givenBytes += isGiven ? text.size() : 0;
  }
  if (givenBytes <= kMostGivenBytes) own.merge(given);
  return listOf(std::vector<Files::value_type>(own.begin(), own.end()), [](const auto& file) {
    return record({{"name", printable(file.first)},
                   {"code", codeHtml(file.first, file.second, file.second, {}, {})}});
  });
}

void writePrintout(const Exercise& exercise, const GradeFolder& folder,
                   const std::vector<StudentsQuestions>& all, bool isKey) {
  const auto studentData = [&](const StudentsQuestions& it) {
    const auto questionData = [&](const Question& question) {
      return record({{"text", question.text}, {"answer", isKey ? question.answer : ""}});
    };
    const bool showsCode = !isKey && !it.questions.list.empty();
    return record(
        {{"student", displayName(it.result->who)},
         {"note", isKey ? it.questions.note : ""},
         {"isShown", isKey || showsCode},
         {"questions", listOf(it.questions.list, questionData)},
         {"files", codeData(exercise, showsCode ? filesAsGraded(exercise, *it.result,
                                                                folder.submission(*it.result))
                                                : Files())}});
  };
  Template page(templateFile("questions.html", "marking"));
  const Data data = record({{"title", printable(exercise.rubric.title)},
                            {"isKey", isKey},
                            {"students", listOf(all, studentData)}});
  replaceOwnFile(folder.path() / (isKey ? "questions_key.html" : "questions.html"),
                 renderPage(page, data, true), kPageSignature);
}

}  // namespace

std::vector<const Result*> whomToAsk(const GradeFolder& folder, const std::vector<Result>& results,
                                     std::optional<size_t> size, int round) {
  std::vector<const Result*> all;
  for (const Result& result : results) {
    if (result.status != Status::kMissing && !result.hasLeft && !result.isGroup)
      all.push_back(&result);
  }
  if (!size) return all;
  std::erase_if(all, [](const Result* it) { return it->status != Status::kGraded; });
  std::map<std::string, double> alike = alikeStudents(folder, all.size());
  std::multimap<std::pair<double, std::string>, const Result*, std::greater<>> inOrder;
  for (const Result* result : all) {
    const bool isFlagged = std::ranges::any_of(
        result->review, [](const std::string& it) { return it.starts_with(kCopyFlag); });
    const double suspicion = alike[result->who.student] + (isFlagged ? 1 : 0);
    const std::string lot =
        hashText(cat(result->exercise, round, result->who.student, result->submissionHash));
    inOrder.emplace(std::pair(suspicion, lot), result);
  }
  all.clear();
  for (const auto& [lot, result] : inOrder) {
    if (all.size() < *size) all.push_back(result);
  }
  std::ranges::sort(all);
  return all;
}

void writeQuestions(const Exercise& exercise, const GradeFolder& folder,
                    const std::vector<StudentsQuestions>& all, int round) {
  Json json = {{"format", kQuestionsFormat},
               {"round", round},
               {"students", Json::object()},
               {"uploads", Json::object()},
               {"notes", Json::object()}};
  for (const auto& [result, questions] : all) {
    const std::string& student = result->who.student;
    Json& list = json["students"][student] = Json::array();
    for (const Question& it : questions.list)
      list.push_back({{"kind", it.kind},
                      {"text", it.text},
                      {"file", it.file},
                      {"line", it.line},
                      {"answer", it.answer}});
    json["uploads"][student] = uploadTag(result->submissionHash);
    if (!questions.note.empty()) json["notes"][student] = questions.note;
  }
  replaceOwnFile(folder.path() / kQuestionsFile,
                 json.dump(1, ' ', false, Json::error_handler_t::replace) + '\n', "\"uploads\":");
  for (const bool isKey : {false, true}) writePrintout(exercise, folder, all, isKey);
}

std::map<std::string, Questions> readQuestions(const GradeFolder& folder) {
  const fs::path file = folder.path() / kQuestionsFile;
  std::map<std::string, Questions> all;
  if (!fs::exists(file)) return all;
  try {
    const Json json = Json::parse(readFile(file));
    if (json.at("format") != kQuestionsFormat)
      throw UsageError(shownPath(file) + " needs a newer Parlor.");
    for (const auto& [student, list] : json.at("students").items()) {
      Questions questions = {.note = json.at("notes").value(student, "")};
      for (const Json& it : list)
        questions.list.push_back(
            {it.at("kind"), it.at("text"), it.at("file"), it.at("line"), it.at("answer")});
      all[json.at("uploads").at(student)] = std::move(questions);
    }
  } catch (const Json::exception& error) {
    throw UsageError(cat("Cannot read ", shownPath(file), " (", error.what(),
                         "). Move it away, and run `parlor questions` again."));
  }
  return all;
}

}  // namespace parlor
