// marking/shares.json.
#include <nlohmann/json.hpp>

#include "tools/course/marking/marking.h"
#include "tools/formats/hash.h"

namespace parlor {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(MarkingRecord, format, id, shares, markers,
                                                anonymous, pseudonyms, sections)

namespace {

// Release 40b74a7 stored only the shares. Whether it was anonymous shows in its pages.
void addWhatWasNotStored(const fs::path& folder, MarkingRecord& record) {
  std::set<std::string> markers;
  for (const auto& [student, marker] : record.shares) markers.insert(marker);
  record.markers.assign(markers.begin(), markers.end());
  for (const auto& [name, page] : readFolder(folder))
    record.anonymous |= contains(page, "-anonymous\",\"marker\":");
}

MarkingRecord parseRecord(const fs::path& file) {
  try {
    const nlohmann::json json = nlohmann::json::parse(readFile(file));
    if (json.at("format") != MarkingRecord().format)
      throw UsageError(shownPath(file) + " needs a newer Parlor.");
    MarkingRecord record = json;
    if (!json.contains("markers")) addWhatWasNotStored(file.parent_path(), record);
    return record;
  } catch (const nlohmann::json::exception& error) {
    throw UsageError(cat("Cannot read ", shownPath(file), " (", error.what(),
                         "). Fix it, or move it away to share the class out again."));
  }
}

// A student goes by the roster's id until they hand something in, and then by the download's.
void followNewIds(const std::vector<Result>& results, std::map<std::string, std::string>& entries) {
  std::set<std::string> students;
  for (const Result& result : results) students.insert(result.who.student);
  for (const Result& result : results) {
    for (const std::string& alias : result.rosterAliases) {
      const auto earlier = entries.find(studentId(alias));
      if (earlier != entries.end() && !students.contains(earlier->first))
        entries.try_emplace(result.who.student, earlier->second);
    }
  }
}

}  // namespace

MarkingRecord readMarkingRecord(const fs::path& file, const std::vector<Result>& results) {
  MarkingRecord record;
  if (fs::exists(file)) {
    record = parseRecord(file);
  } else {
    std::string uploads;
    for (const Result& result : results) uploads += result.who.student + result.submissionHash;
    record.id = hashText(uploads).substr(0, 16);
  }
  followNewIds(results, record.shares);
  followNewIds(results, record.pseudonyms);
  for (const Result& result : results) {
    if (result.status != Status::kMissing)
      record.pseudonyms.try_emplace(result.who.student, pseudonym(result.who.student));
  }
  return record;
}

void writeMarkingRecord(const fs::path& file, const MarkingRecord& record) {
  replaceFile(file, nlohmann::json(record).dump(1) + '\n');
}

}  // namespace parlor
