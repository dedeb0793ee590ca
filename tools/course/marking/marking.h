// `parlor mark`: pages on which staff mark by hand. docs/marking.md says how they are used.
#pragma once

#include "tools/course/publish/publisher.h"

namespace parlor {

// All who get the marks of one submission. They point into the results.
struct SubmissionToMark {
  std::vector<const Result*> members;  // The first one uploaded it.
  std::string team;                    // The same for all the submissions of one group.
};

// In the order of the results. Those who handed nothing in have none.
std::vector<SubmissionToMark> submissionsToMark(const std::vector<Result>& results);

using Shares = std::map<std::string, std::string>;  // Each student's marker.

// Whoever has one of these markers in `earlier` keeps them. Each other group goes to the marker who
// has the fewest submissions.
Shares shareOut(const std::vector<SubmissionToMark>& submissions, const Strings& markers,
                const Shares& earlier);

// The same, where some markers have sections: a map from each section to its markers. The other
// sections go to the markers that have none, or else to all.
using MarkersBySection = std::map<std::string, Strings>;
Shares shareOutBySection(const std::vector<SubmissionToMark>& submissions, const Strings& markers,
                         const MarkersBySection& sections, Shares earlier);

// marking/shares.json.
struct MarkingRecord {
  int format = 1;
  std::string id;  // Tells this class's work from another term's in a marker's browser.
  Shares shares;
  Strings markers;
  bool anonymous = false;
  std::map<std::string, std::string> pseudonyms;  // Each student's, which never changes.
  MarkersBySection sections;                      // By columnKey().
};

// A new one if there is no such file. A student keeps their entries if their id has changed.
MarkingRecord readMarkingRecord(const fs::path& file, const std::vector<Result>& results);
void writeMarkingRecord(const fs::path& file, const MarkingRecord& record);

// All that a page is made from.
struct ClassToMark {
  const Exercise& exercise;
  const Publisher& publisher;
  const std::vector<Result>& results;
};

std::string markingPage(const ClassToMark& all, const MarkingRecord& record,
                        const std::string& marker, std::vector<SubmissionToMark> submissions);

struct MarkingOptions {
  Strings markers;  // NAME or NAME:SECTION. By default as last time, with a page for the whole
                    // class too.
  std::optional<bool> anonymous;  // By default as last time.
};

// Writes marking/MARKER.html, and returns what to tell the instructor. Throws UsageError.
std::string writeMarkingPages(const ClassToMark& all, const MarkingOptions& options);

// Brings the pages that the folder has up to date.
void refreshMarkingPages(const ClassToMark& all);

}  // namespace parlor
