// The downloads of Sakai.
#include "tools/course/systems/systems.h"

namespace parlor {
namespace {

// A folder "LAST, FIRST(ID)". Without folders, each name goes on "_Submission attachment(s)_FILE",
// or with that of one of Sakai's own files.
std::optional<Label> sakaiLabel(const Listed& listed) {
  const std::string& name = listed.name;
  const size_t close = listed.folder ? name.size() - 1 : name.find(")_");
  if (close >= name.size() || name[close] != ')') return {};
  const size_t open = name.rfind('(', close);
  if (open == 0 || open == std::string::npos) return {};
  const std::string id = name.substr(open + 1, close - open - 1);
  const bool isCopyMark = id == "copy" || (isDigits(id) && id.size() < 3);
  if (id.empty() || contains(id, " ") || isCopyMark) return {};

  Label label = {.who = {.student = id, .name = trim(name.substr(0, open))}};
  label.isVague = !contains(label.who.name, ", ");
  if (listed.folder) return label;
  const std::string rest = name.substr(close + 2);
  if (rest.starts_with(cat(kSakaiAttachments, '_'))) {
    label.file = rest.substr(kSakaiAttachments.size() + 1);
  } else if (isSakaisOwn(rest)) {
    label.receipt = true;
  } else {
    label.file = rest;
    label.isVague = true;
  }
  return label;
}

}  // namespace

bool isSakaisOwn(const std::string& name) {
  return contains(Strings{"timestamp.txt", "comments.txt", "feedbackText.html"}, name) ||
         name.starts_with("Feedback Attachment") || contains(name, "_submissionText.");
}

SystemTraits sakai() {
  return {.system = System::kSakai, .name = "sakai", .title = "Sakai", .readLabel = sakaiLabel};
}

}  // namespace parlor
