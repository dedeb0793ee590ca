#include "tools/course/similarity/pages.h"

#include <algorithm>
#include <set>

#include "tools/engine/base/kit.h"
#include "tools/engine/base/outline.h"
#include "tools/formats/table.h"
#include "tools/formats/template.h"

namespace parlor {
namespace {

constexpr size_t kPairsShown = 30;
constexpr size_t kMostRareWords = 20;

// One work as a single text, so that a line's number says where it is.
struct Listing {
  Strings lines;
  Strings numbers;  // In their own files; empty for the line that names a file.
  std::vector<Trait> traits;
};

Listing listingOf(const Candidate& work, bool anonymous) {
  Listing listing;
  for (const auto& [name, text] : work.code) {
    listing.lines.push_back(anonymous ? "(a file)" : name);
    listing.numbers.emplace_back();
    std::string code = text;
    for (const Token& token : anonymous ? tokensOf(text) : Tokens()) {
      if (token.isComment()) blankOut(code, token);
    }
    const int before = static_cast<int>(listing.lines.size()) - 1;
    for (Trait trait : traitsOf(code)) {
      trait.firstLine += before;
      trait.lastLine += before;
      listing.traits.push_back(std::move(trait));
    }
    int number = 0;
    for (const std::string& line : split(code, '\n')) {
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
    std::vector<double> counts(kBins);
    for (const double score : best) ++counts[std::min(kBins - 1, static_cast<int>(score * kBins))];
    Data bins(Data::type::list);
    for (int bin = 0; bin < kBins; ++bin) {
      const double height = 7.5 * counts[bin] / std::max(1.0, std::ranges::max(counts));
      bins.push_back(record({{"count", counts[bin]}, {"from", bin / 10.0}, {"height", height}}));
    }
    return bins;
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

  // Each line of a shared run links to where the other side has that run.
  Data sideData(const std::string& name, const Listing& own, const Listing& other,
                const std::string& ownId, const std::string& otherId) const {
    std::map<uint64_t, int> placesThere;
    for (const Trait& trait : other.traits) placesThere.try_emplace(trait.hash, trait.firstLine);
    std::map<int, int> links;
    for (const Trait& trait : own.traits) {
      if (trait.kind != Trait::Kind::kShape || !placesThere.contains(trait.hash)) continue;
      if (ranking_.holders(trait.hash) == 0) continue;
      for (int line = trait.firstLine; line <= trait.lastLine; ++line)
        links[line] = placesThere[trait.hash];
    }
    Data lines(Data::type::list);
    for (int line = 0; line < std::ssize(own.lines); ++line) {
      lines.push_back(
          record({{"id", cat(ownId, line)},
                  {"number", own.numbers[line]},
                  {"code", printable(own.lines[line].substr(0, own.lines[line].find('\r')))},
                  {"link", links.contains(line) ? cat(otherId, links[line]) : ""}}));
    }
    return record({{"name", name}, {"lines", std::move(lines)}});
  }

  std::string rareWords(const Listing& first, const Listing& second) const {
    std::set<std::string> there;
    for (const Trait& trait : second.traits) there.insert(trait.word);
    Strings words;
    for (const Trait& trait : first.traits) {
      const bool isRare = !trait.word.empty() && ranking_.holders(trait.hash) == 2;
      if (isRare && words.size() < kMostRareWords && there.erase(trait.word) > 0)
        words.push_back(trait.word);
    }
    return printable(join(words, ", "));
  }

  Data pairData(const Pair& pair) const {
    const Listing first = listingOf(ranking_.works()[pair.first], anonymous_);
    const Listing second = listingOf(ranking_.works()[pair.second], anonymous_);
    const std::string left = cat('a', pair.first, '-', pair.second, '-');
    const std::string right = cat('b', pair.first, '-', pair.second, '-');
    Data sides(Data::type::list);
    sides.push_back(sideData(nameOf(pair.first), first, second, left, right));
    sides.push_back(sideData(nameOf(pair.second), second, first, right, left));
    return record({{"title", cat(nameOf(pair.first), " and ", nameOf(pair.second))},
                   {"score", pair.score},
                   {"rare", rareWords(first, second)},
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
  std::string csv = "first,second,score\n";
  for (const Pair& pair : ranking.pairs()) {
    csv += cat(cellFor(ranking.works()[pair.first]), ',', cellFor(ranking.works()[pair.second]),
               ',', std::to_string(pair.score), '\n');
  }
  return csv;
}

std::string similarityHtml(const Ranking& ranking, bool anonymous) {
  Template page(readFile(kitPath("tools/course/similarity/templates/similarity.html")));
  Data data = PageWriter(ranking, anonymous).page();
  data.set("style", readFile(kitPath("tools/course/report/templates/style.css")));
  return render(page, data);
}

}  // namespace parlor
