// What every lesson's page promises.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "tools/course/policy/course.h"
#include "tools/engine/base/tokens.h"
#include "tools/engine/process/parallel.h"
#include "tools/engine/process/process.h"
#include "tools/formats/exercise_folder.h"
#include "tools/formats/samples_file.h"

namespace parlor {
namespace {

struct Lesson {
  Exercise exercise;
  std::string page;
  std::string prose;  // The page without its blocks.
  Files example;
  std::string output;
};

Lesson readLesson(Exercise exercise) {
  Lesson lesson = {std::move(exercise)};
  lesson.page = readFile(lesson.exercise.folder / "docs" / (lesson.exercise.rubric.name + ".md"));
  std::string* into = &lesson.prose;
  const Strings lines = splitLines(lesson.page);
  for (size_t i = 0; i < lines.size(); ++i) {
    if (lines[i] == "```cpp") {
      const std::string named = splitWords(lines[i + 1]).back();
      into = &lesson.example[isSource(named) || isHeader(named) ? named : "main.cpp"];
    } else if (lines[i].starts_with("```")) {
      into = lines[i] == "```text" ? &lesson.output : &lesson.prose;
    } else {
      *into += lines[i] + '\n';
    }
  }
  return lesson;
}

const std::vector<Lesson>& lessons() {
  static const std::vector<Lesson> all = [] {
    std::vector<Lesson> found;
    for (const Assignment& step : readCourse(findCourse("cpp")).assignments) {
      if (Exercise exercise = loadExercise(step.exercise); isLesson(exercise))
        found.push_back(readLesson(std::move(exercise)));
    }
    return found;
  }();
  return all;
}

// Its keywords, its operators, its names from the library, and the library's methods that it calls.
std::set<std::string> constructsIn(const std::string& code) {
  static const Strings kWatched = splitWords(
      "auto bool break case catch char class const constexpr continue default delete do double "
      "else enum explicit false float "
      "for friend goto if inline int long namespace new nullptr operator override private "
      "protected public return sizeof "
      "static static_cast struct switch template this throw true try typename union unsigned using "
      "virtual void while "
      "+ - * / % == != <= >= && || ! ++ -- += -= *= /= %= ? [ & | ^ ~ -> << >> "
      "at back begin clear close contains empty erase find front insert pop_back push_back size "
      "substr what");
  std::set<std::string> found;
  const Tokens tokens = tokensWithoutComments(code);
  for (size_t i = 0; i < tokens.size(); ++i) {
    const std::string& text = tokens[i].text;
    if (i >= 2 && tokens[i - 2].text == "std" && tokens[i - 1].text == "::")
      found.insert("std::" + text);
    const bool isMethod = std::ranges::find(kWatched, text) >= std::ranges::find(kWatched, "at");
    if (contains(kWatched, text) && (!isMethod || (i > 0 && tokens[i - 1].text == ".")))
      found.insert(text);
  }
  return found;
}

TEST(Lessons, UseOnlyWhatAPageHasExplained) {
  std::set<std::string> taught;
  for (const Lesson& lesson : lessons()) {
    const Strings parts = split(replaceAll(lesson.prose, "\\|", "|"), '`');
    for (size_t i = 1; i < parts.size(); i += 2) taught.merge(constructsIn(parts[i]));
    for (const Files* files :
         {&lesson.example, &lesson.exercise.starter, &lesson.exercise.reference}) {
      for (const auto& [name, code] : *files) {
        if (!isSource(name) && !isHeader(name)) continue;
        for (const std::string& it : constructsIn(code))
          EXPECT_TRUE(taught.contains(it))
              << lesson.exercise.rubric.name << '/' << name << " uses " << it;
      }
    }
  }
}

TEST(Lessons, HaveAnExampleThatPrintsWhatThePageSays) {
  inParallel(lessons().size(), 2, [](size_t i) {
    const Lesson& lesson = lessons()[i];
    const TemporaryFolder folder;
    writeFolder(folder.path(), lesson.example);
    constexpr std::string_view kTyped = "If you type `";
    const size_t typed = lesson.page.find(kTyped);
    const std::string input =
        typed == std::string::npos ? "" : split(lesson.page.substr(typed + kTyped.size()), '`')[0];
    const std::string library = contains(lesson.page, "gtest.h") ? "-lgtest" : "";
    const std::string script =
        cat("g++ -std=c++20 -Wall -Werror -Wno-unused-but-set-parameter *.cpp ", library,
            " && ./a.out");
    const Outcome outcome =
        run({.arguments = {"sh", "-c", script}, .folder = folder.path()}, input + '\n');
    EXPECT_TRUE(library.empty() ? outcome.output == lesson.output
                                : outcome.output.ends_with(lesson.output))
        << lesson.exercise.rubric.name << '\n'
        << outcome.output << outcome.errors;
  });
}

TEST(Lessons, AreShortAndHaveHiddenTestsHintsThatAskAndTwoBugs) {
  EXPECT_GE(lessons().size(), 40U);
  for (const Lesson& lesson : lessons()) {
    SCOPED_TRACE(lesson.exercise.rubric.name);
    const Task& task = lesson.exercise.rubric.tasks.at(0);
    EXPECT_LE(splitLines(lesson.page).size(), 64U);
    EXPECT_FALSE(task.visible.empty());
    EXPECT_GT(task.cases->byName.size(), task.visible.size());
    EXPECT_GE(task.hints.size(), 2U);
    EXPECT_TRUE(contains(task.hints.at(0), "?"));
    EXPECT_GE(readSamples(lesson.exercise).size(), 4U);  // With the reference and the starter.
  }
}

TEST(Lessons, ComeInTheSameOrderInTheCourseAndInTheRepository) {
  Strings inCourse = {"format"};
  for (const Assignment& step : readCourse(findCourse("cpp")).assignments)
    inCourse.push_back(step.name);
  Strings inRepository;
  for (const std::string& line : splitLines(readFile("starter/course.txt")))
    inRepository.push_back(splitWords(line)[0]);
  EXPECT_EQ(inCourse, inRepository);
}

}  // namespace
}  // namespace parlor
