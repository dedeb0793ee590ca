// The part of a page that the staff page and the marking page share.
#include <algorithm>
#include <array>

#include "tools/course/report/feedback.h"
#include "tools/course/report/page.h"
#include "tools/course/report/staff_page.h"
#include "tools/course/report/total.h"

namespace parlor {
namespace {

constexpr size_t kLargestFile = 200 << 10;
constexpr size_t kLargestWork = 1 << 20;

// What is said of each line of each file.
class Notes {
 public:
  explicit Notes(const Disguise& disguise) : disguise_(disguise) {}

  void add(const std::string& file, int line, const std::string& text, const char* kind = "") {
    thread_local Template note(templateFile("note.html"));
    const std::string html =
        render(note, record({{"kind", kind}, {"text", printable(disguise_.apply(text))}}));
    std::string& all = byFile_[file][line];
    if (!contains(all, html)) all += html;
  }

  // Explanations of crashes, errors and warnings have "nim.cpp, line 3:", that line, and a
  // paragraph.
  void addPlacesIn(const std::string& message) {
    constexpr std::string_view kMark = ", line ";
    const Strings lines = splitLines(message);
    for (size_t i = 0; i < lines.size(); ++i) {
      const size_t at = lines[i].rfind(kMark);
      if (at == std::string::npos || !lines[i].ends_with(':')) continue;
      const std::string number =
          lines[i].substr(at + kMark.size(), lines[i].size() - at - kMark.size() - 1);
      Strings paragraph;
      for (size_t next = i + 2;
           next < lines.size() && !lines[next].empty() && !lines[next].ends_with(':'); ++next)
        paragraph.push_back(lines[next]);
      add(trim(lines[i].substr(0, at)), static_cast<int>(parseInteger(number).value_or(-1)),
          join(paragraph, " "));
    }
  }

  const LineNotes& of(const std::string& file) { return byFile_[file]; }

 private:
  const Disguise& disguise_;
  std::map<std::string, LineNotes> byFile_;
};

Notes notesOn(const Result& result, const WorkViewOptions& options) {
  Notes notes(options.disguise);
  for (const Strings* texts : {&result.warnings, &result.remarks}) {
    for (const std::string& text : *texts) notes.addPlacesIn(text);
  }
  for (const TaskResult& task : result.tasks) {
    for (const TestResult& test : task.tests) {
      notes.addPlacesIn(test.message);
      for (const Finding& it : test.findings)
        notes.add(it.file, it.line, cat(task.id, ": ", it.message));
    }
  }
  for (const Finding& it : commentsOn(result)) {
    if (it.line > 0 && !options.isForMarking) notes.add(it.file, it.line, it.message, "comment");
  }
  return notes;
}

Data filesData(const Exercise& exercise, const Result& result, const Files& files,
               const WorkViewOptions& options) {
  Notes notes = notesOn(result, options);
  Data changed(Data::type::list);
  Data unchanged(Data::type::list);
  size_t room = kLargestWork;
  for (const auto& [name, text] : files) {
    const auto given = exercise.starter.find(name);
    const bool isNew = given == exercise.starter.end();
    const std::string starter = isNew ? "" : given->second;
    const bool isAsGiven = !isNew && starter == text;
    const bool matters = !isAsGiven || !notes.of(name).empty() || files.size() == 1;
    if (options.isForMarking && !matters) continue;

    const bool fits = text.size() <= std::min(room, kLargestFile) && !isBinary(text);
    room -= fits ? text.size() : 0;
    const std::string shownName = options.disguise.apply(name);
    const char* change = isNew ? "new" : "changed";
    const std::string code =
        fits ? codeHtml(name, text, starter, notes.of(name), options.disguise) : "";
    Data& list = matters ? changed : unchanged;
    list.push_back(record({{"name", printable(shownName)},
                           {"key", shownName == name ? printable(name) : pseudonym(name)},
                           {"state", isAsGiven ? "as in the starter" : change},
                           {"open", matters},
                           {"fits", fits},
                           {"code", code}}));
  }
  for (const Data& file : unchanged.list_value()) changed.push_back(file);
  return changed;
}

Data taskData(const TaskResult& task, const Disguise& disguise) {
  constexpr std::array kStates = {"full", "part", "none", "none", "quiet"};  // By ShownTask::State.
  const auto testData = [&](const GradedTest& test) {
    std::string details = test.message;
    for (const Finding& it : test.findings) details += cat('\n', placeOf(it), ": ", it.message);
    if (!test.staffNote.empty()) details += "\nFor staff only:\n" + indent(test.staffNote, 2);
    return record({{"name", printable(disguise.apply(sentenceFromName(test.name)))},
                   {"verdict", printable(test.verdict) + (test.voided ? ", voided" : "")},
                   {"state", test.voided || !test.isJudged() ? "quiet"
                             : test.isFailure()              ? "none"
                                                             : "full"},
                   {"details", messageHtml(disguise.apply(trim(details)))}});
  };
  return record({{"title", printable(task.title)},
                 {"score", isMarked(task) ? cat(task.score, " of ", task.maxScore) : "not marked"},
                 {"state", kStates.at(static_cast<size_t>(stateOf(task)))},
                 {"byHand", task.mark.has_value()},
                 {"note", printable(disguise.apply(task.note))},
                 {"tests", listOf(task.tests, testData)}});
}

}  // namespace

Files filesAsGraded(const Exercise& exercise, const Result& result, Files upload) {
  if (result.status == Status::kGraded && !upload.empty()) {
    Submission submission = {std::move(upload)};
    upload = filesToGrade(exercise, submission);
  }
  std::erase_if(upload, [](const auto& file) {
    return file.first.starts_with(".git/") || file.first == "history.bundle";
  });
  return upload;
}

std::string workHtml(const Exercise& exercise, const Result& result, const Files& upload,
                     WorkViewOptions options) {
  thread_local Template page(templateFile("work.html"));
  options.disguise.spare(exercise.starter);
  const Disguise& disguise = options.disguise;
  const auto disguised = [&](const std::string& it) { return Data(printable(disguise.apply(it))); };
  const auto task = [&](const TaskResult& it) { return taskData(it, disguise); };
  const bool isGraded = result.status == Status::kGraded;
  const std::string reason = cat(statusName(result.status), ": ", result.reason);
  const Files files = filesAsGraded(exercise, result, upload);
  return render(page,
                record({{"reason", isGraded ? Data(false) : disguised(reason)},
                        {"held", section(listOf(result.held, disguised))},
                        {"files", section(filesData(exercise, result, files, options))},
                        {"commits", section(listOf(result.commits, disguised))},
                        {"tasks", isGraded ? section(listOf(result.tasks, task)) : Data(false)}}));
}

}  // namespace parlor
