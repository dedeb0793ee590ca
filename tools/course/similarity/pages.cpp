#include "tools/course/similarity/pages.h"

#include <algorithm>
#include <set>

#include "tools/course/report/code_view.h"
#include "tools/course/report/page.h"
#include "tools/engine/base/kit.h"
#include "tools/engine/base/outline.h"
#include "tools/formats/table.h"
#include "tools/formats/template.h"

namespace parlor {
namespace {

constexpr size_t kPairsShown = 30;
constexpr size_t kMostRareWords = 20;
constexpr size_t kMostWrongOutputs = 3;
constexpr int kColours = 4;

using Links = std::map<int, int>;  // From a line of one side to where the other has that run.

// One work as a single text, so that a line's number says where it is.
struct Listing {
  Strings lines;    // HTML.
  Strings numbers;  // In their own files; empty for the line that names a file.
  std::vector<Trait> traits;
};

Listing listingOf(const Candidate& work, bool anonymous) {
  Disguise disguise;
  if (anonymous) disguise.hide(work.who);
  Listing listing;
  for (const auto& [name, text] : work.code) {
    listing.lines.push_back(cat("<strong>", escapeHtml(disguise.apply(name)), "</strong>"));
    listing.numbers.emplace_back();
    std::string code = text;
    for (const Token& token : anonymous ? tokensOf(text) : Tokens()) {
      if (token.isComment()) blankOut(code, token);
    }
    const int before = static_cast<int>(listing.lines.size()) - 1;
    for (Trait trait : traitsOf(code)) {
      trait.word = disguise.apply(trait.word) == trait.word ? trait.word : "";
      trait.firstLine += before;
      trait.lastLine += before;
      listing.traits.push_back(std::move(trait));
    }
    int number = 0;
    for (const std::string& line : highlightedLines(name, code, disguise)) {
      listing.lines.push_back(line);
      listing.numbers.push_back(cat(++number));
    }
  }
  return listing;
}

class PageWriter {
 public:
  PageWriter(const Ranking& ranking, bool anonymous) : ranking_(ranking), anonymous_(anonymous) {}

  Data page() const {
    const std::vector<Pair>& all = ranking_.pairs();
    const std::vector<Pair> best(all.begin(), all.begin() + std::min(all.size(), kPairsShown));
    return record({{"size", ranking_.works().size()},
                   {"bins", spread()},
                   {"clusters", section(listOf(clusters()))},
                   {"pairs", listOf(best, [&](const Pair& pair) { return pairData(pair); })}});
  }

 private:
  std::string nameOf(size_t work) const {
    return anonymous_ ? cat("Student ", work + 1) : displayName(ranking_.works()[work].who);
  }

  // Of each student's best score.
  Data spread() const {
    constexpr int kBins = 10;
    std::vector<double> best(ranking_.works().size());
    for (const Pair& pair : ranking_.pairs()) {
      for (const size_t work : {pair.first, pair.second})
        best[work] = std::max(best[work], pair.score);
    }
    std::vector<size_t> counts(kBins);
    for (const double score : best) ++counts[std::min(kBins - 1, static_cast<int>(score * kBins))];
    return histogram(counts, 1.0 / kBins);
  }

  // Three or more works that high scores join.
  Strings clusters() const {
    constexpr double kHigh = 0.5;
    std::vector<size_t> leaders(ranking_.works().size());
    for (size_t work = 0; work < leaders.size(); ++work) leaders[work] = work;
    for (const Pair& pair : ranking_.pairs()) {
      const size_t from = leaders[pair.second];
      const size_t to = leaders[pair.first];
      if (pair.score >= kHigh && from != to) std::ranges::replace(leaders, from, to);
    }
    std::map<size_t, Strings> members;
    for (size_t work = 0; work < leaders.size(); ++work)
      members[leaders[work]].push_back(nameOf(work));
    Strings texts;
    for (const auto& [leader, names] : members) {
      if (names.size() > 2) texts.push_back(join(names, ", "));
    }
    return texts;
  }

  Links linksBetween(const Listing& own, const Listing& other) const {
    std::map<uint64_t, int> placesThere;
    for (const Trait& trait : other.traits) placesThere.try_emplace(trait.hash, trait.firstLine);
    const auto isShared = [&](const Trait& it) {
      return it.kind == Trait::Kind::kShape && placesThere.contains(it.hash) &&
             ranking_.shapes().holders(it.hash) > 0;
    };
    // Any two programs share a shape here and there; a passage is several in a row.
    constexpr long kShortestPassage = 8;
    Links links;
    for (auto start = own.traits.begin(); start != own.traits.end();) {
      const auto end = std::find_if_not(start, own.traits.end(), isShared);
      for (auto trait = start; trait != end && end - start >= kShortestPassage; ++trait) {
        for (int line = trait->firstLine; line <= trait->lastLine; ++line)
          links[line] = placesThere[trait->hash] + line - trait->firstLine;
      }
      start = std::find_if(end, own.traits.end(), isShared);
    }
    return links;
  }

  // A passage goes on for as long as both sides do, but for a few lines.
  static std::map<int, int> coloursOf(const Links& links) {
    constexpr int kSlack = 4;
    std::map<int, int> colours;
    std::pair<int, int> last;
    int passage = 0;
    for (const auto& [line, there] : links) {
      passage += line - last.first > kSlack || std::abs(there - last.second) > 2 * kSlack;
      colours[line] = passage % kColours;
      last = {line, there};
    }
    return colours;
  }

  struct Side {
    std::string name;
    std::string id;  // Begins those of its lines.
    Listing listing;
    Links links;
    std::map<int, int> colours;
  };

  static Data sideData(const Side& own, const Side& other) {
    std::string html;
    for (int line = 0; line < std::ssize(own.listing.lines); ++line) {
      html += cat(R"(<a id=")", own.id, line, R"(" data-line=")", own.listing.numbers[line],
                  R"(" class="line)");
      if (own.links.contains(line))
        html += cat(" match", own.colours.at(line), R"(" href="#)", other.id, own.links.at(line));
      html += cat(R"(">)", own.listing.lines[line], "</a>");
    }
    return record({{"name", own.name}, {"code", html}});
  }

  // Tests that these two, and nobody else, fail with the very same message.
  Data sharedWrongOutputs(const Pair& pair) const {
    const std::vector<Candidate>& works = ranking_.works();
    Data list(Data::type::list);
    for (const auto& wrong : works[pair.first].wrongOutputs) {
      const auto hasIt = [&](const Candidate& it) {
        return it.wrongOutputs.contains(wrong.first) &&
               it.wrongOutputs.at(wrong.first) == wrong.second;
      };
      if (!hasIt(works[pair.second]) || std::ranges::count_if(works, hasIt) > 2) continue;
      list.push_back(record({{"test", printable(wrong.first)},
                             {"message", anonymous_ ? "" : printable(wrong.second)}}));
      if (list.list_value().size() == kMostWrongOutputs) break;
    }
    return list;
  }

  std::string rareWords(const Listing& first, const Listing& second) const {
    std::set<std::string> there;
    for (const Trait& trait : second.traits) there.insert(trait.word);
    Strings words;
    for (const Trait& trait : first.traits) {
      const bool isRare = !trait.word.empty() && ranking_.words().holders(trait.hash) == 2;
      if (isRare && words.size() < kMostRareWords && there.erase(trait.word) > 0)
        words.push_back(trait.word);
    }
    return printable(join(words, ", "));
  }

  Data pairData(const Pair& pair) const {
    const auto sideOf = [&](size_t work) {
      return Side{nameOf(work), cat('p', pair.first, '-', pair.second, '-', work, '-'),
                  listingOf(ranking_.works()[work], anonymous_)};
    };
    Side first = sideOf(pair.first);
    Side second = sideOf(pair.second);
    first.links = linksBetween(first.listing, second.listing);
    second.links = linksBetween(second.listing, first.listing);
    first.colours = coloursOf(first.links);
    for (const auto& [line, there] : second.links) {
      const auto nearest = first.colours.lower_bound(there);
      second.colours[line] = nearest == first.colours.end() ? 0 : nearest->second;
    }

    Data sides(Data::type::list);
    sides.push_back(sideData(first, second));
    sides.push_back(sideData(second, first));
    return record({{"title", cat(nameOf(pair.first), " and ", nameOf(pair.second))},
                   {"score", pair.score},
                   {"through", pair.through ? nameOf(*pair.through) : ""},
                   {"rare", rareWords(first.listing, second.listing)},
                   {"wrong", sharedWrongOutputs(pair)},
                   {"sides", std::move(sides)}});
  }

  const Ranking& ranking_;
  bool anonymous_;
};

// A spreadsheet would run a cell that starts like a formula.
std::string cellFor(const Candidate& work) {
  const std::string& id = work.who.student;
  return csvCell(id.find_first_of("=+-@") == 0 ? '\'' + id : id, ",");
}

}  // namespace

std::string similarityCsv(const Ranking& ranking) {
  std::string csv = "first,second,score,through\n";
  for (const Pair& pair : ranking.pairs()) {
    csv += cat(cellFor(ranking.works()[pair.first]), ',', cellFor(ranking.works()[pair.second]),
               ',', std::to_string(pair.score), ',',
               pair.through ? cellFor(ranking.works()[*pair.through]) : "", '\n');
  }
  return csv;
}

std::string similarityHtml(const Ranking& ranking, bool anonymous) {
  Template page(readFile(kitPath("tools/course/similarity/templates/similarity.html")));
  return renderPage(page, PageWriter(ranking, anonymous).page(), true);
}

}  // namespace parlor
