#include "starter/nim/referee/screen.h"

#include <algorithm>

#include "tools/engine/base/text.h"

namespace nim {
namespace {

constexpr size_t kNowhere = std::string::npos;
constexpr int kCountCap = 1'000'000;

bool isLetter(char symbol) { return symbol >= 'a' && symbol <= 'z'; }
bool isDigit(char symbol) { return symbol >= '0' && symbol <= '9'; }

// The character at a place that may lie off either end of the line.
char at(const std::string& line, size_t place) { return place < line.size() ? line[place] : ' '; }

// Reads the digits at `place` and steps over them.
int readDigits(const std::string& line, size_t& place) {
  int value = 0;
  for (; isDigit(at(line, place)); ++place) {
    value = std::min(value * 10 + (line[place] - '0'), kCountCap);
  }
  return value;
}

// Where `word` stands in the line other than inside a longer word.
std::vector<size_t> findWord(const std::string& line, const std::string& word) {
  std::vector<size_t> places;
  for (size_t place = line.find(word); place != kNowhere; place = line.find(word, place + 1)) {
    if (!isLetter(at(line, place - 1)) && !isLetter(at(line, place + word.size()))) {
      places.push_back(place);
    }
  }
  return places;
}

struct Pile {
  int index = 0;
  int count = 0;
  int stars = 0;
};

// Whether the letter of a pile stands at `place`, with its colon.
bool isLabel(const std::string& line, size_t place) {
  const char before = at(line, place - 1);
  const bool alone = !isLetter(before) && before != '.' && before != '\'';
  const bool afterPile = place >= 4 && line.compare(place - 4, 4, "pile") == 0;
  const size_t colon = at(line, place + 1) == ' ' ? place + 2 : place + 1;
  return isLetter(line[place]) && (alone || afterPile) && at(line, colon) == ':';
}

// Reads the pile whose label is at `label`. Its count ends at the next label, at a prompt on the
// same line, or at any word that follows its stars.
Pile readPile(const std::string& line, size_t label) {
  Pile pile = {.index = line[label] - 'a'};
  bool numbered = false;
  size_t place = line.find(':', label) + 1;
  while (place < line.size() && !isLabel(line, place) && line.compare(place, 6, "player") != 0) {
    const char before = line[place - 1];
    if (pile.stars > 0 && (isLetter(line[place]) || (numbered && isDigit(line[place])))) {
      break;
    }
    if (!numbered && isDigit(line[place]) && !isLetter(before) && !isDigit(before)) {
      const bool negative = before == '-' && pile.stars == 0 && at(line, place - 2) != '-';
      pile.count = readDigits(line, place) * (negative ? -1 : 1);
      numbered = true;
      if (pile.stars > 0) {
        break;
      }
    } else if (line[place++] == '*') {
      ++pile.stars;
    }
  }
  pile.count = numbered ? pile.count : pile.stars;
  return pile;
}

std::vector<Pile> readLabelled(const Lines& lines) {
  std::vector<Pile> piles;
  for (const std::string& line : lines) {
    for (size_t place = 0; place < line.size(); ++place) {
      if (isLabel(line, place)) {
        piles.push_back(readPile(line, place));
      }
    }
  }
  return piles;
}

bool hasBeans(const std::vector<Pile>& piles) {
  return std::any_of(piles.begin(), piles.end(), [](Pile pile) { return pile.count != 0; });
}

// The runs of two or more piles that go A, B, C and so on.
std::vector<std::vector<Pile>> runsInOrder(const std::vector<Pile>& piles) {
  std::vector<std::vector<Pile>> runs(1);
  for (const Pile pile : piles) {
    if (pile.index != std::ssize(runs.back())) {
      runs.emplace_back();
    }
    if (pile.index == std::ssize(runs.back())) {
      runs.back().push_back(pile);
    }
  }
  std::erase_if(runs, [](const auto& run) { return run.size() < 2 || !hasBeans(run); });
  return runs;
}

// The longest run that has each pile from A onwards once, in any order; of equals, the last.
std::vector<Pile> longestInAnyOrder(const std::vector<Pile>& piles) {
  std::vector<Pile> longest;
  for (size_t first = 0; first < piles.size(); ++first) {
    unsigned seen = 0;
    for (size_t i = first; i < piles.size() && (seen >> piles[i].index & 1) == 0; ++i) {
      seen |= 1U << piles[i].index;
      const size_t size = i - first + 1;
      if (seen + 1 == 1U << size && size >= longest.size()) {
        const std::vector<Pile> run(&piles[first], &piles[i] + 1);
        longest = hasBeans(run) ? run : longest;
      }
    }
  }
  std::sort(longest.begin(), longest.end(), [](Pile a, Pile b) { return a.index < b.index; });
  return longest;
}

// Messages may look like single piles ("took from pile a: 2"), so a whole board is looked for.
std::vector<std::vector<Pile>> readRuns(const Lines& lines) {
  const std::vector<Pile> labelled = readLabelled(lines);
  std::vector<std::vector<Pile>> runs = runsInOrder(labelled);
  if (const std::vector<Pile> jumbled = longestInAnyOrder(labelled);
      runs.empty() && !jumbled.empty()) {
    runs.push_back(jumbled);
  }
  return runs;
}

// The number of stars on each line that has some, but for banners and for borders, which are lines
// with more than `most`.
std::vector<int> starsPerLine(const Lines& lines, int most) {
  std::vector<int> counts;
  for (const std::string& line : lines) {
    const int stars = static_cast<int>(std::count(line.begin(), line.end(), '*'));
    const bool banner =
        std::count_if(line.begin(), line.end(), isLetter) > 1 && readLabelled({line}).empty();
    if (stars > 0 && stars <= most && !banner) {
      counts.push_back(stars);
    }
  }
  return counts;
}

bool drawsBesideLabels(const Lines& lines, const Board& board) {
  return std::ranges::any_of(readRuns(lines), [&](const std::vector<Pile>& piles) {
    return piles.size() >= board.size() &&
           std::equal(board.begin(), board.end(), piles.begin(),
                      [](int beans, Pile pile) { return pile.stars == beans; });
  });
}

// Runs of blanks do not count, so stacks are known by how many reach each height.
bool drawsStacks(const Lines& lines, const Board& board, int tallest) {
  std::vector<int> rows;
  for (int height = tallest; height > 0; --height) {
    rows.push_back(static_cast<int>(
        std::count_if(board.begin(), board.end(), [&](int beans) { return beans >= height; })));
  }
  const std::vector<int> drawn = starsPerLine(lines, static_cast<int>(board.size()));
  return drawn == rows || drawn == std::vector<int>(rows.rbegin(), rows.rend());
}

// Verdicts by how surely they are one.
struct Readings {
  std::vector<Verdict> plain;  // No other words follow the player, except in brackets.
  std::vector<Verdict> wordy;
  std::vector<Verdict> numbered;  // "player 1 wins 3" may be a tally.
};

// Adds the verdicts on one line that use `word`. Plain tallies ("player 1 wins = 3", "player 1: 3
// wins") are none.
void addVerdicts(const std::string& line, const std::string& word, const Names& names,
                 Readings& readings) {
  const std::vector<Mention> mentions = readMentions(line, names);
  for (const size_t place : findWord(line, word)) {
    const auto subject = std::find_if(mentions.rbegin(), mentions.rend(),
                                      [&](const Mention& mention) { return mention.end <= place; });
    const size_t after = place + word.size();
    const size_t next = line.find_first_of("0123456789abcdefghijklmnopqrstuvwxyz!", after);
    const size_t colon = line.find_first_of(":=", after);
    const bool isLabel = colon != kNowhere && line.find_first_of("!.,", after) > colon &&
                         isDigit(at(line, line.find_first_not_of(' ', colon + 1)));
    const bool tally = isLabel && colon < next;
    if (subject == mentions.rend() || tally) {
      continue;
    }
    std::string between = line.substr(subject->end, place - subject->end);
    if (const size_t open = between.find('('); open != kNowhere) {
      between.erase(open, between.find(')', open) - open);
    }
    const Verdict verdict = {subject->player, word == "wins", line};
    const bool hasWords = std::any_of(between.begin(), between.end(), isLetter);
    if (!hasWords && std::any_of(between.begin(), between.end(), isDigit)) {
      continue;
    }
    const bool numbered = isLabel || isDigit(at(line, next));
    (numbered ? readings.numbered : hasWords ? readings.wordy : readings.plain).push_back(verdict);
  }
}

}  // namespace

std::vector<Board> readBoards(const Lines& lines) {
  std::vector<Board> boards;
  for (const std::vector<Pile>& run : readRuns(lines)) {
    Board& board = boards.emplace_back();
    for (const Pile pile : run) {
      board.push_back(pile.count);
    }
  }
  return boards;
}

Board readBoard(const Lines& lines) {
  const std::vector<Board> boards = readBoards(lines);
  return boards.empty() ? Board() : boards.back();
}

bool drawsStars(const Lines& lines, const Board& board) {
  Board rows = board;
  std::erase(rows, 0);
  const int tallest = *std::max_element(board.begin(), board.end());
  return drawsBesideLabels(lines, board) || starsPerLine(lines, tallest) == rows ||
         drawsStacks(lines, board, tallest);
}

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
    for (const size_t begin : findWord(line, parlor::lowerCase(name))) {
      mentions.push_back({player, true, begin, begin + name.size()});
    }
  }
  std::sort(mentions.begin(), mentions.end(),
            [](const Mention& a, const Mention& b) { return a.begin < b.begin; });
  return mentions;
}

std::string readPrompt(const Lines& lines, const Names& names) {
  const auto last = std::find_if(lines.rbegin(), lines.rend(), [&](const std::string& line) {
    return !readMentions(line, names).empty();
  });
  return last == lines.rend() ? "" : *last;
}

std::vector<Verdict> readVerdicts(const Lines& lines, const Names& names) {
  Readings readings;
  for (const std::string& line : lines) {
    addVerdicts(line, "wins", names, readings);
    addVerdicts(line, "loses", names, readings);
  }
  if (!readings.plain.empty()) {
    return readings.plain;
  }
  return readings.wordy.empty() ? readings.numbered : readings.wordy;
}

}  // namespace nim
