#include "tools/course/marking/marking.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "tools/course/marking/shares.h"
#include "tools/course/report/page.h"
#include "tools/course/report/staff_page.h"
#include "tools/formats/hash.h"
#include "tools/formats/table.h"

namespace parlor {
namespace {

using Json = nlohmann::json;

constexpr int kFormat = 1;
constexpr const char* kEveryone = "all";  // The marker of a class that is not shared out.

// marking/shares.json.
struct Record {
  int format = kFormat;
  std::string id;  // Tells this class's work from another term's in a marker's browser.
  Shares shares;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Record, format, id, shares)

Record readRecord(const fs::path& file, const std::vector<Result>& results) {
  if (!fs::exists(file)) {
    std::string uploads;
    for (const Result& result : results) uploads += result.who.student + result.submissionHash;
    return {.id = hashText(uploads).substr(0, 16)};
  }
  try {
    const Record record = Json::parse(readFile(file));
    if (record.format == kFormat) return record;
    throw UsageError(shownPath(file) + " needs a newer Parlor.");
  } catch (const Json::exception& error) {
    throw UsageError(cat("Cannot read ", shownPath(file), " (", error.what(),
                         "). Mend it, or move it away to share the class out afresh."));
  }
}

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

// The cells of what the marker has handed back so far, so that a new browser starts from there.
std::vector<Strings> sheetCells(const fs::path& file) {
  if (!fs::exists(file)) return {};
  const Table table = Table::load(file, {"student", "task", "points", "reason"});
  std::vector<Strings> cells = {table.header().cells};
  for (const Row& row : table.rows()) cells.push_back(row.cells);
  return cells;
}

class PageWriter {
 public:
  PageWriter(const Exercise& exercise, const GradeFolder& folder, const MarkingOptions& options)
      : exercise_(exercise), folder_(folder), options_(options) {}

  std::string page(const std::string& marker, const std::string& classId,
                   std::vector<Work> works) const {
    std::ranges::sort(works, {}, [&](const Work& it) { return idOf(*it.members[0]); });
    Json data = {{"key", cat("parlor-marking-", kFormat, '-', classId, '-', marker,
                             options_.anonymous ? "-anonymous" : "")},
                 {"marker", marker},
                 {"maxScore", exercise_.rubric.maxScore()},
                 {"sheet", sheetCells(options_.sheets / (marker + ".csv"))},
                 {"tasks", Json::array()},
                 {"works", Json::array()}};
    for (const Task& task : exercise_.rubric.tasks)
      data["tasks"].push_back({{"id", task.id},
                               {"title", task.title},
                               {"points", task.points},
                               {"manual", task.manual}});
    Strings views;
    for (const Work& work : works) {
      const WorkViewOptions view = {disguiseFor(work), true};
      data["works"].push_back(workData(work, view.disguise));
      views.push_back(
          workHtml(exercise_, *work.members[0], folder_.submission(*work.members[0]), view));
    }

    Template page(file("marking.html"));
    // No "<" may stand in a script's text, where it could end the script.
    const std::string json =
        replaceAll(data.dump(-1, ' ', false, Json::error_handler_t::replace), "<", "\\u003c");
    return renderPage(
        page,
        record({{"title", printable(exercise_.rubric.title)},
                {"marker", marker},
                {"ownStyle", file("marking.css")},
                {"data", json},
                {"views", listOf(views)},
                {"script", file("sheet.js") + file("notebook.js") + file("marking.js")}}),
        true);
  }

 private:
  static std::string file(const char* name) {
    return readFile(kitPath("tools/course/marking/templates") / name);
  }

  std::string idOf(const Result& result) const {
    return options_.anonymous ? pseudonym(result.who.student) : result.who.student;
  }

  Disguise disguiseFor(const Work& work) const {
    Disguise disguise;
    for (const Result* member : work.members) {
      if (options_.anonymous) disguise.hide(member->who);
    }
    return disguise;
  }

  Json workData(const Work& work, const Disguise& disguise) const {
    const Result& owner = *work.members[0];
    Strings ids;
    Strings names;
    for (const Result* member : work.members) {
      ids.push_back(idOf(*member));
      names.push_back(options_.anonymous ? ids.back() : displayName(member->who));
    }
    Json tasks = Json::object();
    for (const TaskResult& task : owner.tasks)
      tasks[task.id] = {{"score", task.score},
                        {"marked", task.mark.has_value()},
                        {"note", disguise.apply(task.note)}};
    // Flags name files and classmates.
    const Strings flags = options_.anonymous ? Strings() : owner.review;
    return {{"label", join(names, ", ")},
            {"students", ids},
            {"upload", uploadTag(owner.submissionHash)},
            {"flags", flags},
            {"tasks", tasks}};
  }

  const Exercise& exercise_;
  const GradeFolder& folder_;
  const MarkingOptions& options_;
};

}  // namespace

std::string writeMarkingPages(const Exercise& exercise, const std::vector<Result>& results,
                              const GradeFolder& folder, const MarkingOptions& options) {
  const bool isShared = !options.markers.empty();
  const Strings markers = isShared ? checkedMarkers(options.markers) : Strings{kEveryone};
  const std::vector<Work> works = worksOf(results);
  if (works.empty())
    throw UsageError("Nobody has handed anything in, so there is nothing to mark.");

  const fs::path pages = folder.path() / "marking";
  Record record = readRecord(pages / "shares.json", results);
  const Shares shares = shareOut(works, markers, record.shares);
  if (isShared) record.shares = shares;
  replaceFile(pages / "shares.json", Json(record).dump(1) + '\n');
  fs::create_directories(options.sheets);

  std::string text;
  const PageWriter writer(exercise, folder, options);
  for (const std::string& marker : markers) {
    std::vector<Work> own = works;
    std::erase_if(own,
                  [&](const Work& it) { return shares.at(it.members[0]->who.student) != marker; });
    const fs::path page = pages / (marker + ".html");
    replaceOwnFile(page, writer.page(marker, record.id, own), kPageSignature);
    text += cat(shownPath(page), ": ", counted(own.size(), "upload"), '\n');
  }
  return cat(text, "Each page saves a sheet. Put those in ", shownPath(options.sheets),
             "/, and run `parlor report ", shownPath(folder.path()), "`.");
}

}  // namespace parlor
