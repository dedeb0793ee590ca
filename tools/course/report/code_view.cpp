#include "tools/course/report/code_view.h"

#include <algorithm>
#include <cstdint>
#include <set>

#include "tools/engine/base/tokens.h"
#include "tools/formats/template.h"

namespace parlor {
namespace {

// The element that colours a token, or "".
std::string_view tagFor(const Token& token) {
  static const Strings kList = splitWords(
      "auto bool break case catch char class const constexpr continue default delete do double "
      "else enum explicit extern false float for friend goto if inline int long namespace new "
      "noexcept nullptr operator override private protected public return short signed sizeof "
      "static struct switch template this throw true try typedef typename union unsigned using "
      "virtual void volatile while");
  static const std::set<std::string> kKeywords(kList.begin(), kList.end());
  switch (token.kind) {
    case Token::Kind::kComment:
      return "i";
    case Token::Kind::kLiteral:
    case Token::Kind::kHeaderName:
      return "q";
    case Token::Kind::kNumber:
      return "var";
    default:
      return kKeywords.contains(token.text) ? "b" : "";
  }
}

// Which lines of `now` are new, and which lines of the starter are gone from above each.
struct Changes {
  std::set<size_t> added;
  std::map<size_t, Strings> removedAbove;
};

// Blanks aside, since editors change those unasked.
std::vector<size_t> hashesOf(const Strings& lines) {
  std::vector<size_t> hashes;
  for (const std::string& line : lines)
    hashes.push_back(std::hash<std::string>()(join(splitWords(line), "")));
  return hashes;
}

// By the longest common subsequence. Nothing is marked where that would take too long.
Changes changesBetween(const Strings& before, const Strings& now) {
  constexpr size_t kMostPairs = 10'000'000;
  if (before == now || before.size() * now.size() > kMostPairs) return {};
  const std::vector<size_t> old = hashesOf(before);
  const std::vector<size_t> fresh = hashesOf(now);

  // common[i][j] is how many lines old[i...] and fresh[j...] have in common.
  std::vector common(old.size() + 1, std::vector<uint16_t>(fresh.size() + 1));
  for (size_t i = old.size(); i-- > 0;) {
    for (size_t j = fresh.size(); j-- > 0;)
      common[i][j] = old[i] == fresh[j] ? common[i + 1][j + 1] + 1
                                        : std::max(common[i + 1][j], common[i][j + 1]);
  }

  Changes changes;
  for (size_t i = 0, j = 0; i < old.size() || j < fresh.size();) {
    if (i < old.size() && j < fresh.size() && old[i] == fresh[j]) {
      ++i;
      ++j;
    } else if (i < old.size() && common[i + 1][j] == common[i][j]) {
      changes.removedAbove[j].push_back(before[i++]);
    } else {
      changes.added.insert(j++);
    }
  }
  return changes;
}

}  // namespace

std::string escapeHtml(std::string_view text) {
  return kainjow::mustache::html_escape(printable(text));
}

Strings highlightedLines(const std::string& name, const std::string& text,
                         const Disguise& disguise) {
  const std::string code = withPlainLineEnds(text);
  if (!isSource(name) && !isHeader(name)) return splitLines(escapeHtml(disguise.apply(code)));
  std::string html;
  size_t done = 0;
  for (const Token& token : tokensOf(code)) {
    const std::string_view tag = tagFor(token);
    const std::string open = tag.empty() ? "" : cat('<', tag, '>');
    const std::string close = tag.empty() ? "" : cat("</", tag, '>');
    const bool isSymbol = token.kind == Token::Kind::kSymbol;
    const std::string inner = escapeHtml(isSymbol ? token.text : disguise.apply(token.text));
    html += cat(escapeHtml(code.substr(done, token.offset - done)), open,
                replaceAll(inner, "\n", cat(close, '\n', open)), close);
    done = token.end();
  }
  return splitLines(html + escapeHtml(code.substr(done)));
}

std::string codeHtml(const std::string& name, const std::string& text, const std::string& starter,
                     const LineNotes& notes, const Disguise& disguise) {
  const Strings lines = highlightedLines(name, text, disguise);
  Changes changes = changesBetween(splitLines(starter), splitLines(text));
  std::string html;
  for (size_t done = 0; done <= lines.size(); ++done) {
    if (const auto note = notes.find(static_cast<int>(done)); note != notes.end())
      html += note->second;
    for (const std::string& gone : changes.removedAbove[done])
      html += cat(R"(<p class="line gone">)", escapeHtml(gone), "</p>");
    if (done == lines.size()) break;
    html += cat(R"(<p class="line)", changes.added.contains(done) ? " new" : "", R"(" data-line=")",
                done + 1, R"(">)", lines[done], "</p>");
  }
  return html;
}

}  // namespace parlor
