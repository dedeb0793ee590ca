// The downloads and the gradebook of Brightspace.
#include <algorithm>

#include "tools/course/systems/reading.h"
#include "tools/course/systems/systems.h"
#include "tools/formats/archive.h"
#include "tools/formats/moment.h"

namespace parlor {
namespace {

// A day, a year and a time, in any language.
bool looksLikeTime(std::string text) {
  std::ranges::replace_if(text, [](char c) { return !isDigit(c); }, ' ');
  const Strings numbers = splitWords(text);
  const auto isYear = [](const std::string& it) { return it.size() == 4 && it.starts_with("20"); };
  return numbers.size() >= 3 && std::ranges::any_of(numbers, isYear);
}

// A student number, such as N0123456.
bool looksLikeId(const std::string& word) {
  return isDigits(word) || (!contains(word, " ") && std::ranges::count_if(word, isDigit) >= 4);
}

// Takes what stands before the next separator from `rest`. Some sites leave out a dash's first
// blank.
std::string takePart(std::string& rest) {
  const size_t dash = rest.find("- ");
  const size_t end = std::min(dash, rest.find('_'));
  const std::string part = trim(rest.substr(0, end));
  rest = end == std::string::npos ? "" : rest.substr(end + (end == dash ? 2 : 1));
  return part;
}

// [ID] [GROUP] NAME, where underscores may also part the words of the name.
void readWho(Strings parts, bool hasUnderscores, Label& label) {
  std::erase(parts, "");
  if (parts.empty()) return;
  const std::string first = splitWords(parts[0])[0];
  if (looksLikeId(first) && join(parts, " ") != first) {
    label.who.aliases = {first};
    parts[0] = trim(parts[0].substr(first.size()));
    std::erase(parts, "");
  }
  if (parts.size() > 1 && !hasUnderscores) {
    label.group = parts[0];
    parts.erase(parts.begin());
  }
  label.who.name = join(parts, " ");
}

// USER-FOLDER - WHO - TIME[ - FILE]
std::optional<Label> brightspaceLabel(const Listed& listed) {
  std::string rest = listed.name;
  const Strings ids = split(takePart(rest), '-');
  if (ids.size() != 2 || !isDigits(ids[0]) || !isDigits(ids[1])) return {};

  Strings parts = {takePart(rest)};
  const bool hasUnderscores = listed.name[listed.name.size() - rest.size() - 1] == '_';
  std::string time = takePart(rest);
  for (; !looksLikeTime(time); time = takePart(rest)) {
    if (rest.empty()) return {};
    parts.push_back(time);
  }

  Label label = {.who = {.student = ids[0]}, .file = rest};
  if (rest.empty() && !listed.folder) {
    label.file = "upload" + lowerCase(fs::path(time).extension().string());
    time = isArchiveName(time) ? withoutArchiveExtension(time) : fs::path(time).stem().string();
  }
  label.who.submittedAt = plainTime(time);
  // A date in another language still tells attempts apart; lastAttempt() flags the guess.
  label.attempt = label.who.submittedAt.empty() ? time : label.who.submittedAt;
  readWho(parts, hasUnderscores, label);
  return label;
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
          .groupsShareIds = true,
          .readLabel = brightspaceLabel,
          .readGradebook = readBrightspace};
}

}  // namespace parlor
