#include "tools/course/report/page.h"

#include <algorithm>
#include <cmath>

#include "tools/engine/base/kit.h"
#include "tools/engine/base/system.h"

namespace parlor {

std::string templateFile(const std::string& name, const char* package) {
  return readFile(kitPath(cat("tools/course/", package, "/templates")) / name);
}

std::string renderPage(Template& page, Data data, bool showsCode) {
  static const std::string kPlain = templateFile("style.css");
  static const std::string kWithCode = kPlain + templateFile("code.css");
  static const std::string kHead = trim(templateFile("head.html"));
  static const std::string kScoreBlock = templateFile("score.html");
  data.set("head", kHead);
  data.set("scoreBlock", kScoreBlock);
  data.set("style", showsCode ? kWithCode : kPlain);
  return render(page, data);
}

std::string inLink(std::string_view name) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string link;
  for (const unsigned char c : name) {
    const bool plain = c < 0x80 && (std::isalnum(c) != 0 || c == '_' || c == '-' || c == '.');
    link += plain ? cat(static_cast<char>(c)) : cat('%', kHex[c >> 4], kHex[c & 15]);
  }
  return link;
}

std::string messageHtml(std::string_view message) {
  constexpr size_t kFullLine = 70;
  const auto isProse = [](const std::string& line) {
    return !line.empty() && std::isspace(static_cast<unsigned char>(line[0])) == 0;
  };
  const Strings lines = split(printable(message), '\n');
  std::string html;
  for (size_t i = 0; i < lines.size(); ++i) {
    html += kainjow::mustache::html_escape(lines[i]);
    if (i + 1 == lines.size()) break;
    const std::string& next = lines[i + 1];
    const bool wasWrapped = isProse(lines[i]) && isProse(next) && !lines[i].ends_with(':') &&
                            lines[i].size() + std::min(next.find(' '), next.size()) >= kFullLine;
    html += wasWrapped ? "<span class=\"wrapped\">\n</span>" : "\n";
  }
  return html;
}

double percent(double part, double whole) {
  if (part <= 0 || part >= whole) return part > 0 ? 100 : 0;
  return std::clamp(std::round(part * 100 / whole), 1.0, 99.0);
}

Data histogram(const std::vector<size_t>& counts, double step) {
  constexpr double kTallestRem = 7.5;
  const auto most = static_cast<double>(std::ranges::max(counts));
  Data bins(Data::type::list);
  for (size_t i = 0; i < counts.size(); ++i) {
    const double height = kTallestRem * percent(static_cast<double>(counts[i]), most) / 100;
    bins.push_back(record(
        {{"from", static_cast<double>(i) * step}, {"count", counts[i]}, {"height", height}}));
  }
  return bins;
}

void replaceOwnFile(const fs::path& file, std::string_view contents, std::string_view signature) {
  if (fs::exists(file) && !contains(readFile(file), signature))
    throw UsageError(shownPath(file) + " is in the way, and Parlor did not write it. Move it.");
  replaceFile(file, contents);
}

}  // namespace parlor
