#include "tools/suite/reports.h"

#include <algorithm>
#include <map>
#include <set>

#include "tools/engine/base/json.h"
#include "tools/engine/base/pattern.h"

namespace parlor {
namespace {

constexpr size_t kLongestMessage = 2000;

std::vector<Reported> finished(std::vector<Reported> tests) {
  std::set<std::string> taken;
  std::map<std::string, int> repeats;
  for (size_t i = 0; i < tests.size(); ++i) {
    Reported& test = tests[i];
    test.name = excerpt(join(splitWords(test.name), " "), 200);
    if (test.name.empty()) test.name = cat("test ", i + 1);
    const std::string stem = test.name;
    while (!taken.insert(test.name).second) test.name = cat(stem, " #", 1 + ++repeats[stem]);
    test.message = excerptOfEnds(trim(test.message), kLongestMessage);
  }
  return tests;
}

struct TapLine {
  std::string number;
  Reported test;
};

// "not ok 2 - adds # SKIP why"
std::optional<TapLine> tapLineOf(const std::string& line) {
  static const Pattern kStart("^(not )?ok( +|$)");
  static const Pattern kDirective("(^| )# *(skip|todo)", true);
  const std::optional<Pattern::Match> start = kStart.find(line);
  if (!start) return std::nullopt;
  std::string rest = line.substr(start->end);
  TapLine read = {.test = {.share = line.starts_with("ok") ? 1.0 : 0.0, .message = line}};
  if (const auto directive = kDirective.find(rest)) {
    read.test.isSkipped = true;
    read.test.share = 0;
    rest.resize(directive->start);
  }
  if (const std::string first = split(rest, ' ')[0]; isDigits(first)) read.number = first;
  rest = trim(rest.substr(read.number.size()));
  read.test.name = rest.substr(rest.starts_with("- ") || rest == "-" ? 1 : 0);
  if (read.test.name.empty() && !read.number.empty()) read.test.name = "test " + read.number;
  return read;
}

std::string withoutEntities(std::string text) {
  static const std::vector<std::pair<const char*, const char*>> kEntities = {
      {"&lt;", "<"},   {"&gt;", ">"},   {"&quot;", "\""}, {"&apos;", "'"}, {"&#39;", "'"},
      {"&#10;", "\n"}, {"&#xA;", "\n"}, {"&#x0A;", "\n"}, {"&#9;", "\t"},  {"&amp;", "&"}};
  for (const auto& [entity, character] : kEntities) text = replaceAll(text, entity, character);
  return text;
}

std::string attributeOf(const std::string& tag, const std::string& name) {
  const auto match = Pattern(cat("[[:space:]]", name, " *= *(\"[^\"]*\"|'[^']*')"))
                         .find(replaceAll(tag, "\n", " "));
  return match ? withoutEntities(match->group.substr(1, match->group.size() - 2)) : "";
}

// Where the markup that starts at `at` ends, or npos. A > may stand in quotes.
size_t endOfMarkup(std::string_view xml, size_t at) {
  for (const auto& [start, end] : {std::pair{"<![CDATA[", "]]>"}, {"<!--", "-->"}}) {
    if (!xml.substr(at).starts_with(start)) continue;
    const size_t found = xml.find(end, at);
    return found == std::string_view::npos ? found : found + 3;
  }
  while ((at = xml.find_first_of("\"'>", at + 1)) != std::string_view::npos && xml[at] != '>') {
    if ((at = xml.find(xml[at], at + 1)) == std::string_view::npos) break;
  }
  return at == std::string_view::npos ? at : at + 1;
}

// The checker can have no library of XML, and this needs only four of the tags.
std::optional<std::vector<Reported>> readJUnit(std::string_view xml) {
  std::vector<Reported> tests;
  bool inFailure = false;
  int open = 0;
  for (size_t done = 0, at = 0; (at = xml.find('<', done)) != std::string_view::npos;) {
    if (inFailure)
      tests.back().message += withoutEntities(std::string(xml.substr(done, at - done)));
    if ((done = endOfMarkup(xml, at)) == std::string_view::npos) return std::nullopt;
    const std::string tag(xml.substr(at, done - at));
    if (inFailure && tag.starts_with("<![CDATA["))
      tests.back().message += tag.substr(9, tag.size() - 12);
    if (tag.starts_with("<!") || tag.starts_with("<?")) continue;
    const bool isEmpty = tag.ends_with("/>");
    open += tag.starts_with("</") ? -1 : isEmpty ? 0 : 1;
    const std::string kind = tag.substr(1, tag.find_first_of(" \t\r\n/>", 1) - 1);
    if (kind == "testcase") tests.push_back({.name = attributeOf(tag, "name"), .share = 1});
    inFailure = false;
    if (tests.empty() || (kind != "failure" && kind != "error" && kind != "skipped")) continue;
    tests.back().share = 0;
    tests.back().isSkipped = kind == "skipped";
    tests.back().message += attributeOf(tag, "message") + '\n';
    inFailure = !isEmpty;
  }
  return open == 0 ? std::optional(finished(tests)) : std::nullopt;
}

// Gradescope takes a number in quotes too.
std::optional<double> numberAt(const Json& object, const char* key) {
  const Json value = object.value(key, Json());
  return parseNumber(value.is_string() ? value.get<std::string>() : value.dump());
}

Reported gradescopeTest(const Json& entry) {
  const std::optional<double> score = numberAt(entry, "score");
  const std::optional<double> most = numberAt(entry, "max_score");
  const std::string status = entry.value("status", "");
  Reported test = {.name = entry.value("name", ""),
                   .share = status == "failed" ? 0.0 : 1.0,
                   .weight = most.value_or(1),
                   .message = entry.value("output", ""),
                   .isForStaff = entry.value("visibility", "visible") != "visible"};
  if (score && most > 0) test.share = std::clamp(*score / *most, 0.0, 1.0);
  // With no maximum, the reference's score is that; see drivers.cpp.
  if (score && !most) test.points = score;
  return test;
}

std::optional<std::vector<Reported>> readGradescope(const std::string& text) {
  try {
    const Json top = Json::parse(text);
    std::vector<Reported> tests;
    for (const Json& entry : top.value("tests", Json::array()))
      tests.push_back(gradescopeTest(entry));
    if (tests.empty() && top.contains("score")) {
      tests.push_back(gradescopeTest(top));
      tests[0].name = "score";
    }
    return finished(tests);
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

}  // namespace

std::vector<Reported> readTap(std::string_view text) {
  std::vector<Reported> tests;
  std::map<std::pair<std::string, std::string>, size_t> numbered;
  size_t offset = 0;
  for (const std::string& raw : split(text, '\n')) {
    const size_t start = std::exchange(offset, offset + raw.size() + 1);
    std::optional<TapLine> line =
        tapLineOf(raw.ends_with('\r') ? raw.substr(0, raw.size() - 1) : raw);
    if (!line) {
      const bool saysMore = !trim(raw).empty() && !hasTapPlan(raw) && !raw.starts_with("#parlor-");
      if (saysMore && !tests.empty()) tests.back().message += '\n' + raw;
      continue;
    }
    line->test.offset = start;
    // A line that the code under test printed must not take the place of the real one.
    const auto [earlier, isNew] =
        numbered.try_emplace({line->number, line->test.name}, tests.size());
    if (isNew || line->number.empty()) {
      tests.push_back(line->test);
    } else if (line->test.share < 1) {
      tests[earlier->second] = line->test;
    }
  }
  return finished(tests);
}

bool hasTapPlan(std::string_view text) {
  static const Pattern kPlan(R"(^1\.\.[0-9]+)");
  return kPlan.find(std::string(text)).has_value();
}

std::optional<std::vector<Reported>> readReport(const std::string& text) {
  const std::string plain = trim(withoutByteOrderMark(text));
  if (plain.starts_with('<')) return readJUnit(plain);
  return plain.starts_with('{') ? readGradescope(plain) : readTap(plain);
}

Strings namesIn(const std::vector<Reported>& tests) {
  Strings names;
  for (const Reported& test : tests) names.push_back(test.name);
  return names;
}

const Reported* findReported(const std::vector<Reported>& tests, const Strings& expected,
                             size_t index) {
  const auto named = std::ranges::find(tests, expected[index], &Reported::name);
  if (named != tests.end()) return &*named;
  const bool standsIn = tests.size() == expected.size() && !contains(expected, tests[index].name);
  return standsIn ? &tests[index] : nullptr;
}

bool isChosen(const std::string& name, const std::string& filter) {
  bool isTaken = filter.empty() || filter.starts_with('-');
  bool leavesOut = false;
  for (const std::string& pattern : split(filter, ':')) {
    leavesOut |= pattern.starts_with('-');
    if (matchesPattern(pattern.substr(pattern.starts_with('-') ? 1 : 0), name) && !pattern.empty())
      isTaken = !leavesOut;
  }
  return isTaken;
}

}  // namespace parlor
