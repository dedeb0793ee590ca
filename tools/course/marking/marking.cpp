#include "tools/course/marking/marking.h"

#include <algorithm>

#include "tools/course/report/page.h"
#include "tools/formats/table.h"

namespace parlor {
namespace {

constexpr const char* kWholeClass = "all";  // The marker of the page that has everyone.

// Their names become those of files.
Strings checkedMarkers(Strings markers) {
  std::set<std::string> seen;
  for (std::string& marker : markers) {
    marker = trim(marker);
    if (marker != studentId(marker) || marker.starts_with('~'))
      throw UsageError(cat("--among takes names such as ann,raj. ", quote(marker),
                           " cannot be the name of a file."));
    if (!seen.insert(foldCase(marker)).second)
      throw UsageError(cat("--among has ", quote(marker), " twice."));
  }
  return markers;
}

fs::path folderOfPages(const ClassToMark& all) { return all.publisher.folder().path() / "marking"; }

// Writes the record's markers' pages, and one for the whole class if that is wanted or is there.
std::string writePages(const ClassToMark& all, MarkingRecord record, bool forWholeClass) {
  const fs::path folder = folderOfPages(all);
  const std::vector<SubmissionToMark> submissions = submissionsToMark(all.results);
  if (!record.markers.empty()) record.shares = shareOut(submissions, record.markers, record.shares);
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
  if (!options.markers.empty()) record.markers = checkedMarkers(options.markers);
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
