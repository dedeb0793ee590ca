// similarity.html. It holds each program once, and its script lays any two side by side.
#include "tools/course/report/page.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

#include "tools/course/report/code_view.h"
#include "tools/course/similarity/pages.h"
#include "tools/course/similarity/rings.h"
#include "tools/engine/base/json.h"
#include "tools/engine/base/outline.h"
#include "tools/engine/process/parallel.h"

namespace parlor {
namespace {

using WrongOutput = std::pair<std::string, std::string>;  // A test and its message.

// Each work's disguise hides its own people and those of its best pairs, since a copy may hold its
// author's name.
std::vector<Disguise> disguisesOf(const Ranking& ranking, const Files& starter) {
  std::vector<Disguise> disguises(ranking.works.size());
  const auto hide = [&](size_t work, size_t whose) {
    const ComparedCode& other = ranking.works[whose];
    disguises[work].hide(other.who);
    for (const Identity& member : other.members) disguises[work].hide(member);
    for (const std::string& partner : other.who.partners) disguises[work].hide(Identity{partner});
  };
  for (size_t work = 0; work < disguises.size(); ++work) hide(work, work);
  for (const Pair& pair : ranking.pairs) {
    hide(pair.first, pair.second);
    hide(pair.second, pair.first);
  }
  for (Disguise& disguise : disguises) disguise.spare(starter);
  return disguises;
}

// Each file is a heading and its lines. All that a student wrote is escaped, so none of it can end
// the element that holds this.
std::string listingOf(const Files& code, const Files& skipped, const Disguise* disguise) {
  const Disguise none;
  std::string html;
  for (const auto& [name, text] : code) {
    if (skipped.contains(name) && skipped.at(name) == text) continue;
    std::string shown = text;
    for (const Token& token : disguise != nullptr ? tokensOf(text) : Tokens()) {
      if (token.isComment()) blankOut(shown, token);
    }
    const Disguise& used = disguise != nullptr ? *disguise : none;
    html += cat("<h4>", escapeHtml(replaceAll(used.apply(name), "\n", " ")), "</h4>\n");
    for (const std::string& line : highlightedLines(name, shown, used)) html += line + '\n';
  }
  return html;
}

// Of each student's best score.
Data spread(const Ranking& ranking) {
  constexpr int kBins = 10;
  std::vector<double> best(ranking.works.size());
  for (const Pair& pair : ranking.pairs) {
    for (const size_t work : {pair.first, pair.second})
      best[work] = std::max(best[work], pair.score);
  }
  std::vector<size_t> counts(kBins);
  for (size_t work = 0; work < best.size(); ++work) {
    if (ranking.standings[work].isRanked && !ranking.works[work].isOutside())
      ++counts[std::min(kBins - 1, static_cast<int>(best[work] * kBins))];
  }
  return histogram(counts, 1.0 / kBins);
}

// "last_term.zip (3 programs)", for each source.
std::string describeSources(const Ranking& ranking) {
  std::map<std::string, size_t> sizes;
  for (const ComparedCode& work : ranking.works) {
    if (work.isOutside()) ++sizes[work.source];
  }
  Strings sources;
  for (const auto& [source, size] : sizes)
    sources.push_back(size == 1 ? source : cat(source, " (", counted(size, "program"), ')'));
  return printable(join(sources, ", "));
}

Json personJson(const Identity& who) {
  Strings keys = {who.student, who.name};
  append(keys, who.aliases);
  return {{"id", who.student}, {"keys", printable(join(keys, " "))}};
}

// What templates/data.js calls a Work.
Json workJson(const ComparedCode& work, const BestMatch& standing, bool anonymous) {
  Json json = {{"name", printable(work.label(anonymous ? pseudonym(work.who.student)
                                                       : displayName(work.who)))},
               {"isOutside", work.isOutside()},
               {"isRanked", standing.isRanked},
               {"hasCode", !work.code.empty()},
               {"digest", cat(standing.digest)},
               {"handedIn", anonymous ? "" : printable(work.who.submittedAt)},
               {"group", anonymous ? "" : printable(work.group)},
               {"people", Json::array()}};
  if (anonymous || work.isOutside()) return json;
  json["people"].push_back(personJson(work.who));
  for (const Identity& member : work.members) json["people"].push_back(personJson(member));
  return json;
}

// By work: the words, and the failures of tests, that just one other work has.
void addRarities(const Ranking& ranking, const Strings& listings, bool anonymous, Json& works) {
  struct Holders {
    size_t first = 0;
    int count = 0;
  };
  std::map<WrongOutput, Holders> holders;
  for (size_t work = 0; work < listings.size(); ++work) {
    // A word that the disguise took out of the code must not show beside it.
    const std::string shown = anonymous ? lowerCase(listings[work]) : "";
    Strings words;
    for (const std::string& word : ranking.standings[work].rareWords) {
      if (!anonymous || contains(shown, word)) words.push_back(printable(word));
    }
    works[work]["words"] = words;
    works[work]["failures"] = Json::array();
    if (!ranking.standings[work].isRanked) continue;
    for (const auto& wrong : ranking.works[work].wrongOutputs)
      ++holders.try_emplace(wrong, Holders{work}).first->second.count;
  }
  for (size_t work = 0; work < listings.size(); ++work) {
    for (const auto& wrong : ranking.works[work].wrongOutputs) {
      const auto found = holders.find(wrong);
      if (found == holders.end() || found->second.count != 2) continue;
      works[work]["failures"].push_back(
          {{"key", cat(std::hash<std::string>()(cat(wrong.first, found->second.first)))},
           {"test", printable(wrong.first)},
           {"message", anonymous ? "" : printable(wrong.second)}});
    }
  }
}

// The page numbers the works in the order of the names that it shows, which gives no name away.
struct PageOrder {
  explicit PageOrder(const Json& all) : works(all.size()), places(all.size()) {
    std::iota(works.begin(), works.end(), 0);
    std::ranges::stable_sort(works, {}, [&](size_t work) {
      return std::pair(all[work]["isOutside"].get<bool>(), all[work]["name"].get<std::string>());
    });
    for (size_t place = 0; place < works.size(); ++place) places[works[place]] = place;
  }

  std::vector<size_t> works;   // By place.
  std::vector<size_t> places;  // By work.
};

Json pairsJson(const Ranking& ranking, const PageOrder& order) {
  Json pairs = Json::array();
  for (const Pair& pair : ranking.pairs) {
    const auto [first, second] = std::minmax(order.places[pair.first], order.places[pair.second]);
    pairs.push_back(Json::array({first, second, std::lround(pair.score * 100)}));
    if (pair.through) pairs.back().push_back(order.places[*pair.through]);
  }
  return pairs;
}

Json ringsJson(const Ranking& ranking, const PageOrder& order) {
  Json rings = Json::array();
  for (const Ring& ring : ringsOf(ranking.pairs, ranking.works.size())) {
    std::set<size_t> places;
    for (const size_t work : ring.works) places.insert(order.places[work]);
    rings.push_back({{"works", places}, {"score", std::lround(ring.score * 100)}});
  }
  return rings;
}

std::string listingElement(const std::string& id, const std::string& listing) {
  return cat(R"(<script type="text/plain" id="code-)", id, "\">", listing, "</script>\n");
}

}  // namespace

std::string similarityHtml(const Ranking& ranking, const SimilarityPage& page, int jobs) {
  const size_t size = ranking.works.size();
  const std::vector<Disguise> disguises =
      page.anonymous ? disguisesOf(ranking, page.starter) : std::vector<Disguise>();
  Strings listings(size);
  inParallel(size, jobs, [&](size_t i) {
    if (!ranking.standings[i].isRanked) return;
    listings[i] =
        listingOf(ranking.works[i].code, page.starter, page.anonymous ? &disguises[i] : nullptr);
  });

  Json works = Json::array();
  size_t programs = 0;
  for (size_t i = 0; i < size; ++i) {
    const ComparedCode& work = ranking.works[i];
    works.push_back(workJson(work, ranking.standings[i], page.anonymous));
    programs += work.isOutside() || work.code.empty() ? 0 : 1;
  }
  addRarities(ranking, listings, page.anonymous, works);
  const PageOrder order(works);
  Json data = {{"pairs", pairsJson(ranking, order)},
               {"rings", ringsJson(ranking, order)},
               {"works", Json::array()},
               {"isAnonymous", page.anonymous},
               {"isWithGrades", page.isWithGrades}};
  for (const size_t work : order.works) data["works"].push_back(std::move(works[work]));

  std::string script;
  for (const char* name : {"data.js", "passages.js", "pair.js", "lists.js"})
    script += templateFile(name, "similarity");
  Template frame(templateFile("similarity.html", "similarity"));
  std::string html =
      renderPage(frame,
                 record({{"title", printable(page.title)},
                         {"programs", counted(programs, "program")},
                         {"sources", describeSources(ranking)},
                         {"isWithGrades", page.isWithGrades},
                         {"lowest", kLowestListed},
                         {"high", kHighScore},
                         {"bins", spread(ranking)},
                         {"ownStyle", templateFile("similarity.css", "similarity")}}),
                 true);
  // The rest is too large to pass through the template.
  html += cat(R"(<script type="application/json" id="data">)",
              replaceAll(data.dump(-1, ' ', false, Json::error_handler_t::replace), "<", "\\u003c"),
              "</script>\n", listingElement("starter", listingOf(page.starter, {}, nullptr)));
  for (size_t place = 0; place < size; ++place)
    html += listingElement(cat(place), std::exchange(listings[order.works[place]], {}));
  html += cat("<script>\n", script, "</script>\n</html>\n");
  return html;
}

}  // namespace parlor
