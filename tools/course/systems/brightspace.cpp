// The downloads and the gradebook of Brightspace.
#include <algorithm>

#include "tools/course/systems/reading.h"
#include "tools/course/systems/systems.h"
#include "tools/formats/moment.h"

namespace parlor {
namespace {

// USER-FOLDER - [NUMBER ]NAME - TIME[ - FILE]. Some sites have no space after the name.
std::optional<Label> brightspaceLabel(const Listed& listed) {
  const std::string& name = listed.name;
  const size_t start = name.find(" - ");
  const Strings ids = split(name.substr(0, start), '-');
  if (start == std::string::npos || ids.size() != 2 || !isDigits(ids[0]) || !isDigits(ids[1]))
    return {};
  for (size_t at = start + 2; (at = name.find("- ", at + 1)) != std::string::npos;) {
    const size_t end = name.find(" - ", at + 1);
    const std::string time = trim(name.substr(at + 1, end - std::min(end, at + 1)));
    if (time.find_first_of("0123456789") == std::string::npos) continue;
    Label label = {.who = {.student = ids[0]},
                   .file = end == std::string::npos ? "" : name.substr(end + 3),
                   .attempt = time};
    Strings words = splitWords(name.substr(start + 3, at - start - 3));
    std::erase(words, "-");
    if (words.size() > 1 && isDigits(words[0])) {
      label.who.aliases = {words[0]};
      words.erase(words.begin());
    }
    label.who.name = join(words, " ");
    try {
      label.attempt = label.who.submittedAt = formatMoment(parseMoment(time));
    } catch (const BadValue&) {
      // A date in another language still tells attempts apart; lastAttempt() flags the guess.
    }
    if (label.file.empty() && !listed.folder)
      label.file = "upload" + lowerCase(fs::path(name).extension().string());
    return label;
  }
  return {};
}

// "Lab 3 Points Grade <Numeric MaxPoints:20 Weight:5>"
bool readBrightspace(Gradebook& book, const std::string& /*named*/) {
  const Table& table = book.table;
  if (!table.findColumn({"OrgDefinedId", "End-of-Line Indicator"})) return false;
  for (const Row& row : table.rows()) {
    Strings ids = cellsOf(table, row, {"OrgDefinedId", "Username", "Email"});
    for (std::string& id : ids) id.erase(0, id.starts_with('#') ? 1 : 0);
    book.students.push_back(
        {row, {.ids = ids, .name = cellOf(table, row, {"First Name", "Last Name"})}});
  }
  for (size_t i = 0; i < table.header().cells.size(); ++i) {
    const std::string& heading = table.header()[i];
    const std::string lower = lowerCase(heading);
    const size_t end = lower.rfind(" points grade");
    if (end == std::string::npos) continue;
    const std::string details = replaceAll(lower.substr(end), " ", "");
    book.columns.push_back({i, heading.substr(0, end), numberAfter(details, "maxpoints")});
  }
  return true;
}

}  // namespace

SystemTraits brightspace() {
  return {.system = System::kBrightspace,
          .name = "brightspace",
          .title = "Brightspace",
          .internalIds = true,
          .numbersUploads = true,
          .readLabel = brightspaceLabel,
          .readGradebook = readBrightspace};
}

}  // namespace parlor
