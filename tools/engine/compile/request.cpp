#include "tools/engine/compile/request.h"

#include <algorithm>

#include "tools/engine/base/tokens.h"
#include "tools/engine/model/layers.h"

namespace parlor {
namespace {

// Whose a source is, in the order in which they win.
enum class Author { kSuite, kStudentAsAsked, kStudentUnasked, kStarter };

Author authorOf(const std::string& source, const BuildRequest& request, const Exercise& exercise) {
  if (request.trusted.contains(source)) return Author::kSuite;
  if (!request.isChanged(source, exercise)) return Author::kStarter;
  const bool isAsked = exercise.starter.contains(source) || exercise.reference.contains(source);
  return isAsked ? Author::kStudentAsAsked : Author::kStudentUnasked;
}

}  // namespace

bool BuildRequest::isChanged(const std::string& file, const Exercise& exercise) const {
  return !exercise.starter.contains(file) || exercise.starter.at(file) != files.at(file);
}

bool BuildRequest::isExpected(const std::string& file, const Exercise& exercise) const {
  return std::ranges::any_of(exercise.rubric.expectedFiles,
                             [&](const std::string& it) { return findSource(files, it) == file; });
}

BuildRequest requestFor(const Rubric& rubric, const Files& files, const std::string& entry) {
  BuildRequest request = {.files = files, .entry = findSource(files, entry)};
  for (const auto& [program, file] : rubric.programs) {
    if (!rubric.build.empty() && file == entry && request.target.empty()) request.target = program;
  }
  // Its build file says where its sources are.
  if (!request.target.empty() && request.entry.empty()) request.entry = entry;
  if (rubric.compiler.sanitize) request.instrument = Instrument::kSanitizers;
  std::erase_if(request.files, [](const auto& file) { return file.first.starts_with("."); });
  return request;
}

SpareSources spareSourcesOf(const BuildRequest& request, const Exercise& exercise) {
  SpareSources spare;
  for (const auto& [name, text] : request.files) {
    // Tests are slow to compile, and nothing needs them.
    if (!isSource(name) || name == request.entry || frameworkUsedBy(text) != nullptr) continue;
    if (request.trusted.contains(name) || !definesMain(text)) {
      spare.plain.push_back(name);
    } else if (request.framework != nullptr || request.isExpected(name, exercise)) {
      spare.withMain.push_back(name);  // To a program, any other main is an old copy.
    }
  }
  std::ranges::stable_sort(spare.plain, {},
                           [&](const std::string& it) { return authorOf(it, request, exercise); });
  return spare;
}

}  // namespace parlor
