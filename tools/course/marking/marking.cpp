#include "tools/course/marking/marking.h"

#include <algorithm>

#include "tools/course/report/page.h"
#include "tools/formats/table.h"

namespace parlor {
namespace {

constexpr const char* kWholeClass = "all";  // The marker of the page that has everyone.

// Their names become those of files.
void takeMarkers(const Strings& given, const std::vector<Result>& results, MarkingRecord& record) {
  std::set<std::string> sections;
  for (const Result& result : results) sections.insert(result.who.section);
  record.markers.clear();
  record.sections.clear();
  for (const std::string& entry : given) {
    const size_t colon = std::min(entry.find_first_of(":="), entry.size());
    const std::string marker = trim(entry.substr(0, colon));
    if (marker != studentId(marker) || marker.starts_with('~'))
      throw UsageError(cat("--among takes names such as ann,raj. ", quote(marker),
                           " cannot be the name of a file."));
    const bool isNew = std::ranges::count(record.markers, foldCase(marker), foldCase) == 0;
    if (!isNew && (colon == entry.size() || !contains(record.markers, marker)))
      throw UsageError(cat("--among has ", quote(marker), " twice."));
    if (isNew) record.markers.push_back(marker);
    if (colon == entry.size()) continue;
    const std::string section = entry.substr(colon + 1);
    if (columnKey(section).empty() ||
        std::ranges::count(sections, columnKey(section), columnKey) == 0)
      throw UsageError(cat("This class has no section ", quote(section), '.',
                           didYouMean(section, {sections.begin(), sections.end()})));
    record.sections[columnKey(section)].push_back(marker);
  }
}

fs::path folderOfPages(const ClassToMark& all) { return all.publisher.folder().path() / "marking"; }

// Writes the record's markers' pages, and one for the whole class if that is wanted or is there.
std::string writePages(const ClassToMark& all, MarkingRecord record, bool forWholeClass) {
  const fs::path folder = folderOfPages(all);
  const std::vector<SubmissionToMark> submissions = submissionsToMark(all.results);
  if (!record.markers.empty())
    record.shares = shareOutBySection(submissions, record.markers, record.sections, record.shares);
  writeMarkingRecord(folder / "shares.json", record);

  Strings markers = record.markers;
  if (!contains(markers, kWholeClass) && (forWholeClass || fs::exists(folder / "all.html")))
    markers.emplace_back(kWholeClass);
  std::string text;
  for (const std::string& marker : markers) {
    std::vector<SubmissionToMark> own = submissions;
    std::erase_if(own, [&](const SubmissionToMark& it) {
      return contains(record.markers, marker) &&
             record.shares.at(it.members[0]->who.student) != marker;
    });
    const fs::path page = folder / (marker + ".html");
    replaceOwnFile(page, markingPage(all, record, marker, own), kPageSignature);
    text += cat(shownPath(page), ": ", counted(own.size(), "upload"), '\n');
  }
  return text;
}

}  // namespace

std::string writeMarkingPages(const ClassToMark& all, const MarkingOptions& options) {
  if (submissionsToMark(all.results).empty())
    throw UsageError("Nobody has handed anything in, so there is nothing to mark.");
  MarkingRecord record = readMarkingRecord(folderOfPages(all) / "shares.json", all.results);
  const Strings earlier = record.markers;
  if (!options.markers.empty()) takeMarkers(options.markers, all.results, record);
  record.anonymous = options.anonymous.value_or(record.anonymous);
  const std::string pages = writePages(all, record, options.markers.empty());
  for (const std::string& marker : earlier) {
    const fs::path page = folderOfPages(all) / (marker + ".html");
    if (!contains(record.markers, marker) && fs::exists(page) &&
        contains(readFile(page), kPageSignature))
      fs::remove(page);
  }
  const fs::path sheets = all.publisher.policyPath() / "marks";
  fs::create_directories(sheets);
  return cat(pages, record.anonymous ? "The pages hide the students' names.\n" : "",
             "Each page saves a sheet. Put those in ", shownPath(sheets),
             "/, and run `parlor report ", shownPath(all.publisher.folder().path()), "`.");
}

void refreshMarkingPages(const ClassToMark& all) {
  const fs::path file = folderOfPages(all) / "shares.json";
  if (fs::exists(file)) writePages(all, readMarkingRecord(file, all.results), false);
}

}  // namespace parlor
