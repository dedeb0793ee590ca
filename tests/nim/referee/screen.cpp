// The part of screen.h that reads who is asked, and who has won.
#include "tests/nim/referee/screen.h"

#include <ranges>

#include "tests/nim/referee/letters.h"

namespace parlor::nim {
namespace {

// Where `word` stands in the line other than inside a longer word.
std::vector<size_t> findWord(const std::string& line, const std::string& word) {
  std::vector<size_t> places;
  for (size_t place = line.find(word); place != kNowhere; place = line.find(word, place + 1)) {
    if (!isLetter(at(line, place - 1)) && !isLetter(at(line, place + word.size())))
      places.push_back(place);
  }
  return places;
}

// Adds the verdicts on one line that use `word`. Plain tallies ("player 1 wins = 3", "player 1: 3
// wins") are none.
void addVerdicts(const std::string& line, const std::string& word, const Names& names,
                 std::vector<Verdict>& verdicts) {
  const std::vector<Mention> mentions = readMentions(line, names);
  const Strings conditions = {"if", "when", "unless", "whether"};
  for (const size_t place : findWord(line, word)) {
    const auto subject = std::find_if(mentions.rbegin(), mentions.rend(),
                                      [&](const Mention& mention) { return mention.end <= place; });
    const size_t after = place + word.size();
    const size_t next = line.find_first_of("0123456789abcdefghijklmnopqrstuvwxyz!", after);
    const size_t colon = line.find_first_of(":=", after);
    const bool isLabel = colon != kNowhere && line.find_first_of("!.,", after) > colon &&
                         isDigit(at(line, line.find_first_not_of(' ', colon + 1)));
    const bool tally = isLabel && colon < next;
    if (subject == mentions.rend() || tally) continue;
    std::string between = line.substr(subject->end, place - subject->end);
    if (const size_t open = between.find('('); open != kNowhere)
      between.erase(open, between.find(')', open) - open);
    const bool hasWords = std::ranges::any_of(between, isLetter);
    if (!hasWords && std::ranges::any_of(between, isDigit)) continue;
    Sureness sureness = hasWords ? Sureness::kWordy : Sureness::kPlain;
    if (isLabel || isDigit(at(line, next))) sureness = Sureness::kNumbered;
    const size_t sentence = line.find_last_of(".!?", place) + 1;
    const Strings words =
        wordingOf(line.substr(sentence, line.find_first_of(".!?", place) - sentence));
    if (std::ranges::find_first_of(words, conditions) != words.end()) sureness = Sureness::kRemote;
    verdicts.push_back({subject->player, word == "wins", line, sureness});
    if (hasWords && mentions[0].player != subject->player)
      verdicts.push_back({mentions[0].player, word == "wins", line, Sureness::kRemote});
  }
}

// The wording of a line, whichever players it speaks of.
Strings wordingAround(std::string line, const Names& names) {
  for (const Mention& mention : readMentions(line, names))
    line.replace(mention.begin, mention.end - mention.begin, mention.end - mention.begin, ' ');
  return wordingOf(line);
}

// Once a player has a name, only that will do.
bool calls(const std::string& line, int player, const Names& names) {
  return std::ranges::any_of(readMentions(line, names), [&](const Mention& mention) {
    return mention.player == player && (mention.byName || !names.contains(player));
  });
}

}  // namespace

std::vector<Mention> readMentions(const std::string& line, const Names& names) {
  std::vector<Mention> mentions;
  for (const size_t begin : findWord(line, "player")) {
    size_t end = line.find_first_not_of(" #", begin + 6);
    if (isDigit(at(line, end))) {
      const int player = readDigits(line, end);
      mentions.push_back({player, false, begin, end});
    }
  }
  for (const auto& [player, name] : names) {
    for (const size_t begin : findWord(line, lowerCase(name)))
      mentions.push_back({player, true, begin, begin + name.size()});
  }
  std::ranges::sort(mentions, {}, &Mention::begin);
  return mentions;
}

bool speaksOfOnePlayer(const std::string& line, const Names& names) {
  std::set<int> players;
  for (const Mention& mention : readMentions(line, names)) players.insert(mention.player);
  return players.size() == 1;
}

void Prompts::read(const Lines& reply, const Names& names) {
  Lines speaking = reply;
  std::erase_if(speaking, [&](const std::string& it) { return readMentions(it, names).empty(); });
  if (!speaking.empty()) lines_ = speaking;
}

size_t Prompts::timesRight(const std::string& line, const Names& names) const {
  const Strings wording = wordingAround(line, names);
  return right_.contains(wording) && !wrong_.contains(wording) ? right_.at(wording).size() : 0;
}

std::string Prompts::asking(int player, const Names& names) const {
  if (lines_.empty()) return "";
  const std::string& last = lines_.back();
  if (timesRight(last, names) > 1 && speaksOfOnePlayer(last, names))
    return calls(last, player, names) ? last : "";
  bool anyTrusted = false;
  for (const std::string& line : std::views::reverse(lines_)) {
    const bool trusted = right_.empty() || timesRight(line, names) > 0;
    if (!trusted || !speaksOfOnePlayer(line, names)) continue;
    if (calls(line, player, names)) return line;
    anyTrusted = true;
  }
  const bool isOverruled = anyTrusted && wrong_.contains(wordingAround(last, names));
  return calls(last, player, names) && !isOverruled ? last : "";
}

bool Prompts::lastLineAsks(int player, const Names& names) const {
  return !lines_.empty() && calls(lines_.back(), player, names);
}

bool Prompts::mayAsk(int player, const Names& names) const {
  if (lines_.empty() || timesRight(lines_.back(), names) > 0) return false;
  return std::ranges::any_of(lines_, [&](const auto& line) { return calls(line, player, names); });
}

void Prompts::learn(int player, const Names& names) {
  for (const std::string& line : lines_) {
    if (calls(line, player, names)) {
      right_[wordingAround(line, names)].insert(player);
    } else {
      wrong_.insert(wordingAround(line, names));
    }
  }
}

std::vector<Verdict> readVerdicts(const Lines& lines, const Names& names) {
  std::vector<Verdict> verdicts;
  for (const std::string& line : lines) {
    addVerdicts(line, "wins", names, verdicts);
    addVerdicts(line, "loses", names, verdicts);
  }
  return verdicts;
}

std::vector<Verdict> surest(std::vector<Verdict> verdicts) {
  if (verdicts.empty()) return verdicts;
  const Sureness best = std::ranges::min(verdicts, {}, &Verdict::sureness).sureness;
  std::erase_if(verdicts, [&](const Verdict& verdict) { return verdict.sureness != best; });
  return verdicts;
}

}  // namespace parlor::nim
