#include "tools/engine/model/submission.h"

#include <algorithm>
#include <set>

#include "tools/engine/base/tokens.h"

namespace parlor {
namespace {

bool isCodeFile(const std::string& name) { return isSource(name) || isHeader(name); }

// Leaves one file for each source that the exercise names. A blank twin is no rival.
void chooseAmongTwins(const Exercise& exercise, Files& files, Strings& review) {
  Strings named = exercise.rubric.expectedFiles;
  for (const auto& [program, entry] : exercise.rubric.programs) named.push_back(entry);
  for (const auto& [name, text] : exercise.starter) named.push_back(name);
  for (const std::string& name : named) {
    const bool givenBoth =
        exercise.starter.contains(name) && !twinsOf(name, exercise.starter).empty();
    if (givenBoth) continue;
    for (const std::string& twin : twinsOf(name, files)) {
      if (files.contains(name) && trim(files[name]).empty()) {
        files.erase(name);
      } else if (trim(files[twin]).empty() && !twinsOf(twin, files).empty()) {
        files.erase(twin);
      }
    }
    const std::string chosen = findSource(files, name);
    for (const std::string& twin : twinsOf(chosen, files)) {
      const std::string remark =
          cat("Both ", chosen, " and ", twin, " hold work; ", chosen, " is the one that counts.");
      if (!contains(review, remark)) review.push_back(remark);
      // One with main and one without may be two parts of a program.
      if (definesMain(files[chosen]) == definesMain(files[twin])) files.erase(twin);
    }
  }
}

// Under Bazel a header may also be named from the workspace's top; here the folder stands alone.
void shortenIncludes(const Exercise& exercise, Files& files) {
  const std::string top = cat("starter/", exercise.rubric.name, '/');
  for (auto& [name, text] : files) {
    if (!isCodeFile(name) || !contains(text, top)) continue;
    text = changeIncludes(text, [&](const Include& include) {
      return include.name.substr(include.name.starts_with(top) ? top.size() : 0);
    });
  }
}

void putBackProtected(const Exercise& exercise, Files& files, Strings& repairs) {
  for (const std::string& name : exercise.rubric.protectedFiles) {
    const std::string& original = exercise.starter.at(name);
    const std::string theirs = findSource(files, name);
    if (splitWords(files[theirs]) != splitWords(original)) {
      repairs.push_back(cat(name, " must stay as it was given, so it was put back."));
    }
    files.erase(theirs);
    files[name] = original;
  }
}

// Flags for just one language, such as -ansi, suggest that the other is not meant.
void noteOtherLanguage(const Rubric& rubric, const Files& files, Strings& review) {
  const bool ownC = rubric.compiler.c != plan::kCFlags;
  const bool ownCpp = rubric.compiler.cpp != plan::kCppFlags;
  for (const auto& [program, entry] : rubric.programs) {
    const std::string used = findSource(files, entry);
    const bool otherLanguage = !used.empty() && isCSource(used) != isCSource(entry);
    if (!otherLanguage || ownC == ownCpp || ownC != isCSource(entry)) continue;
    review.push_back(
        cat(used, " stands in for ", entry, ", so the rubric's compiler flags did not apply."));
  }
}

bool includesSuiteLibrary(const std::string& code) {
  if (!contains(code, "tools/")) return false;
  return std::ranges::any_of(includesOf(code), [](const Include& include) {
    return include.name.starts_with("tools/suite/") || include.name.starts_with("tools/dialogue/");
  });
}

// The path up to and with its folder `referee`, or "".
std::string refereeFolderOf(const std::string& name) {
  constexpr std::string_view kFolder = "/referee/";
  const size_t at = ('/' + name).find(kFolder);
  return at == std::string::npos ? "" : name.substr(0, at + kFolder.size() - 1);
}

}  // namespace

Files Exercise::solution() const { return layOver(starter, reference); }

Files filesToGrade(const Exercise& exercise, Submission& submission) {
  Files files = layOver(exercise.starter, submission.files);
  takeReferee(files);
  chooseAmongTwins(exercise, files, submission.review);
  putBackProtected(exercise, files, submission.repairs);
  shortenIncludes(exercise, files);
  noteOtherLanguage(exercise.rubric, files, submission.review);
  return files;
}

std::string buildFileIn(const Files& files, const Exercise& exercise) {
  const Rubric& rubric = exercise.rubric;
  // In the order in which make looks for them.
  Strings names = rubric.build == "make" ? splitWords("GNUmakefile makefile Makefile")
                                         : Strings{rubric.buildFile()};
  std::erase_if(names, [&](const std::string& it) { return !files.contains(it); });
  const auto rank = [&](const std::string& name) {
    const bool isChanged =
        !exercise.starter.contains(name) || exercise.starter.at(name) != files.at(name);
    return std::pair(contains(rubric.protectedFiles, name), isChanged);
  };
  return names.empty() ? "" : *std::ranges::max_element(names, {}, rank);
}

bool isPartOfBuild(const std::string& name) {
  const std::string file = lowerCase(fs::path(name).filename().string());
  return file.ends_with("makefile") || file.ends_with(".mk") || file.ends_with(".cmake") ||
         file.ends_with(".in") || file == "cmakelists.txt";
}

Files takeReferee(Files& files) {
  std::set<std::string> tests;
  for (const auto& [name, text] : files) {
    if (isCodeFile(name) && includesSuiteLibrary(text)) tests.insert({name, refereeFolderOf(name)});
  }
  tests.erase("");
  Files taken;
  for (const auto& [name, text] : files) {
    if (tests.contains(name) || tests.contains(refereeFolderOf(name))) taken[name] = text;
  }
  for (const auto& [name, text] : taken) files.erase(name);
  return taken;
}

}  // namespace parlor
