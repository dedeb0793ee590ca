#include "tools/package/handout_leaks.h"

#include <algorithm>
#include <set>

#include "tools/engine/model/submission.h"
#include "tools/formats/exercise_folder.h"

namespace parlor {
namespace {

using Lines = std::set<std::string>;

constexpr size_t kShortestLine = 12;  // Shorter ones occur in any program.
constexpr size_t kEnoughLines = 12;   // To give a secret away, as is two thirds of a short one.

// A line without its blanks, or the marks that make it a comment.
std::string bare(const std::string& line) {
  std::string text = join(splitWords(line), "");
  return text.erase(0, text.find_first_not_of("/*#>"));
}

// The lines by which a text could be recognised.
Lines tellingLines(const std::string& text) {
  Lines lines;
  for (const std::string& line : splitLines(text)) {
    const std::string core = bare(line);
    if (core.size() >= kShortestLine && !core.starts_with("include")) lines.insert(core);
  }
  return lines;
}

// What the reference adds to the starter's file of the same name, and the hidden tests and notes.
std::map<std::string, Lines> secretsOf(const Exercise& exercise) {
  std::map<std::string, Lines> secrets;
  for (const auto& [name, text] : exercise.reference) {
    if (!isSource(name) && !isHeader(name)) continue;
    Lines& lines = secrets["reference/" + name] = tellingLines(text);
    const std::string given = findSource(exercise.starter, name);
    if (given.empty()) continue;
    for (const std::string& line : splitLines(exercise.starter.at(given))) {
      const bool code = !trim(line).starts_with("//") || contains(text, trim(line));
      if (code) lines.erase(bare(line));
    }
  }
  for (const Task& task : exercise.rubric.tasks) {
    if (task.show == Show::kAll || task.visible == Strings{"*"}) continue;
    if (task.driver)
      secrets[task.driver->file] = tellingLines(task.driver->files.at(task.driver->file));
    if (!task.linked) continue;
    secrets[task.linked->file] = tellingLines(readFile(exercise.folder / task.linked->file));
    for (const std::string& source : task.linked->with)
      secrets[source] = tellingLines(readFile(exercise.folder / source));
  }
  for (const auto& [name, text] : readFolder(exercise.folder / "docs")) {
    if (isInstructorsNote(name)) secrets["docs/" + name] = tellingLines(text);
  }
  return secrets;
}

bool givesAway(const Lines& lines, const Lines& secret) {
  const size_t shared = std::count_if(
      secret.begin(), secret.end(), [&](const std::string& line) { return lines.contains(line); });
  return shared >= kEnoughLines || (shared >= 2 && shared * 3 >= secret.size() * 2);
}

std::string fileHolding(const Files& given, const std::string& text) {
  for (const auto& [name, contents] : given) {
    if (splitWords(contents) == splitWords(text)) return name;
  }
  return "";
}

// A case is given away by a file that holds its input, with one that holds its answer.
void findHiddenCases(const Exercise& exercise, const Files& given, Strings& leaks) {
  for (const Task& task : exercise.rubric.tasks) {
    if (!task.cases || task.show == Show::kAll) continue;
    for (const auto& [name, test] : readCases(exercise.folder / task.cases->folder)) {
      const std::string text = test.output.value_or("");
      if (trim(text).empty() || task.isVisible(name)) continue;
      if (!test.input.empty() && fileHolding(given, test.input).empty()) continue;
      const std::string answer = fileHolding(given, text);
      if (answer.empty()) continue;
      leaks.push_back(cat(answer, " is the hidden case ", task.cases->folder, '/', name, ".out",
                          ". If students may see it, make it \"visible\"."));
    }
  }
}

bool starterIsSolved(const Exercise& exercise) {
  return std::all_of(exercise.reference.begin(), exercise.reference.end(), [&](const auto& file) {
    const auto given = exercise.starter.find(file.first);
    return !(isSource(file.first) || isHeader(file.first)) ||
           (given != exercise.starter.end() &&
            splitWords(given->second) == splitWords(file.second));
  });
}

}  // namespace

bool isInstructorsNote(const std::string& name) {
  const std::string lower = '/' + lowerCase(name);
  return contains(lower, "/notes/") || contains(lower, "instructor") ||
         lower.ends_with("/notes.md") || lower.ends_with("_notes.md");
}

Strings findLeaks(const Exercise& exercise, const Files& given) {
  Strings leaks;
  if (starterIsSolved(exercise)) leaks.emplace_back("The starter is the same as the reference.");
  const std::map<std::string, Lines> secrets = secretsOf(exercise);
  for (const auto& [name, text] : given) {
    const std::string file = fs::path(name).filename();
    if (isInstructorsNote(name) || contains(lowerCase(text), "instructors only")) {
      leaks.push_back(name + " is a note for instructors.");
    } else if (file == "exercise.yaml" || file == "samples.yaml") {
      leaks.push_back(name + " is part of the hidden tests.");
    }
    const Lines lines = tellingLines(text);
    for (const auto& [source, secret] : secrets) {
      if (givesAway(lines, secret)) leaks.push_back(cat(name, " holds much of ", source, '.'));
    }
  }
  findHiddenCases(exercise, given, leaks);
  return leaks;
}

}  // namespace parlor
