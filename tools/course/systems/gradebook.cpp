#include "tools/course/systems/gradebook.h"

#include <algorithm>
#include <ranges>

#include "tools/course/systems/systems.h"
#include "tools/engine/base/system.h"

namespace parlor {
namespace {

using Column = Gradebook::Column;

// " forty two " for "Forty-Two", so that only whole words are found in it.
std::string spacedWords(const std::string& text) {
  std::string words = lowerCase(text);
  for (char& c : words) c = std::ispunct(static_cast<unsigned char>(c)) != 0 ? ' ' : c;
  return cat(" ", join(splitWords(words), " "), " ");
}

}  // namespace

Gradebook readGradebook(const fs::path& file, const std::string& named) {
  Gradebook book = {
      Table::load(file, {"Identifier", "OrgDefinedId", "Username", "ID", "Email address"})};
  // From the back: the systems with the plainest downloads have the vaguest gradebooks.
  for (const SystemTraits& traits : std::views::reverse(allSystems())) {
    if (traits.readGradebook == nullptr) continue;
    book.system = traits.system;
    book.students.clear();
    if (traits.readGradebook(book, named)) break;
  }
  if (book.columns.empty()) {
    throw UsageError(cat("No column of ", file.string(), " is a grade column of Canvas, Moodle, ",
                         "Blackboard or Brightspace. Create the assignment there, then download ",
                         "the gradebook (in Moodle, the assignment's grading worksheet)."));
  }
  if (book.students.empty()) throw UsageError(cat(file.string(), " lists no students."));
  return book;
}

const Column* findColumn(const Gradebook& book, const Strings& names) {
  const auto key = [](const std::string& text) { return replaceAll(spacedWords(text), " ", ""); };
  for (const std::string& name : names) {
    std::vector<const Column*> same;
    std::vector<const Column*> starting;
    for (const Column& column : book.columns) {
      if (key(column.title) == key(name) || key(book.table.header()[column.index]) == key(name))
        same.push_back(&column);
      // "Lab 1: Sums", but not "Lab 1 resubmission", which is other work.
      const std::string start = column.title.substr(
          0, std::min(column.title.find_first_of(":("), column.title.find(" - ")));
      if (key(start) == key(name)) starting.push_back(&column);
    }
    if (same.size() == 1) return same[0];
    if (starting.size() == 1) return starting[0];
  }
  return nullptr;
}

const Column& chooseColumn(const Gradebook& book, const std::string& named,
                           const std::string& exercise) {
  if (named.empty() && book.columns.size() == 1) return book.columns[0];
  const std::string wanted = spacedWords(named.empty() ? exercise : named);
  std::vector<const Column*> exact;
  std::vector<const Column*> partial;
  Strings titles;
  for (const Column& column : book.columns) {
    const std::string heading = spacedWords(book.table.header()[column.index]);
    const std::string title = spacedWords(column.title);
    if (wanted == title || wanted == heading) exact.push_back(&column);
    if (contains(title, wanted)) partial.push_back(&column);
    titles.push_back(quote(book.table.header()[column.index]));
  }
  // "Nim" beside "Nim resubmission" is for the user to settle.
  const std::vector<const Column*>& found = named.empty() || exact.empty() ? partial : exact;
  if (found.size() == 1) return *found[0];
  throw UsageError(cat(found.empty() ? "No column" : "More than one column", " is named like ",
                       quote(named.empty() ? exercise : named),
                       ". Choose one of these with --column:\n  ", join(titles, "\n  ")));
}

}  // namespace parlor
