// The part of screen.h that reads boards.
#include <set>

#include "tests/nim/referee/letters.h"
#include "tests/nim/referee/screen.h"

namespace parlor::nim {
namespace {

struct Pile {
  int index = 0;
  int count = 0;      // Its first number, or else its stars.
  int lastCount = 0;  // Its last number that is no part of a range, or else its stars.
  int stars = 0;
  bool wordy = false;  // A word comes before its count, as in "d: draw 1 more".
  Look look;           // Of its line.
};
using Piles = std::vector<Pile>;

// Whether the letter of a pile stands at `place`, with its colon.
bool isLabel(const std::string& line, size_t place) {
  const char before = at(line, place - 1);
  const bool alone = !isLetter(before) && before != '.' && before != '\'';
  const bool afterPile = place >= 4 && line.compare(place - 4, 4, "pile") == 0;
  const size_t colon = at(line, place + 1) == ' ' ? place + 2 : place + 1;
  return isLetter(line[place]) && (alone || afterPile) && at(line, colon) == ':';
}

// The last number of the text, but for those of "1-3" and "1 to 3".
std::optional<int> lastCountIn(const std::string& text) {
  const std::string tight = replaceAll(text, " to ", "-");
  std::optional<int> count;
  for (size_t place = 0; place < tight.size(); ++place) {
    if (!isDigit(tight[place])) continue;
    const bool endsRange = at(tight, place - 1) == '-';
    const int number = readDigits(tight, place);
    const bool startsRange = at(tight, place) == '-' && isDigit(at(tight, place + 1));
    if (!endsRange && !startsRange) count = number;
  }
  return count;
}

// Reads the pile whose label is at `label`. Its count ends at the next label, at a prompt on the
// same line, or at any word that follows its stars.
Pile readPile(const std::string& line, size_t label, const Look& look) {
  Pile pile = {.index = line[label] - 'a', .look = look};
  const size_t begin = line.find(':', label) + 1;
  size_t end = begin;
  while (end < line.size() && !isLabel(line, end) && line.compare(end, 6, "player") != 0) ++end;
  bool numbered = false;
  for (size_t place = begin; place < end;) {
    const char before = line[place - 1];
    if (pile.stars > 0 && (isLetter(line[place]) || (numbered && isDigit(line[place])))) break;
    if (!numbered && isDigit(line[place]) && !isLetter(before) && !isDigit(before)) {
      const bool negative = before == '-' && pile.stars == 0 && at(line, place - 2) != '-';
      pile.wordy = !wordingOf(line.substr(begin, place - begin)).empty();
      pile.count = readDigits(line, place) * (negative ? -1 : 1);
      numbered = true;
      if (pile.stars > 0) break;
    } else if (line[place++] == '*') {
      ++pile.stars;
    }
  }
  pile.count = numbered ? pile.count : pile.stars;
  const bool isDrawn = pile.stars > 0 || look.lead.empty();
  pile.lastCount =
      lastCountIn(line.substr(begin, end - begin)).value_or(isDrawn ? pile.stars : pile.count);
  return pile;
}

Piles readLabelled(const Lines& lines) {
  Piles piles;
  for (const std::string& line : lines) {
    std::vector<size_t> labels;
    for (size_t place = 0; place < line.size(); ++place) {
      if (isLabel(line, place)) labels.push_back(place);
    }
    if (labels.empty()) continue;
    const Look look = {wordingOf(line.substr(0, labels[0])), labels.size() > 1};
    for (const size_t label : labels) piles.push_back(readPile(line, label, look));
  }
  return piles;
}

bool hasBeans(const Piles& piles) {
  return std::ranges::any_of(piles, [](const Pile& pile) { return pile.count != 0; });
}

// The runs of piles that go A, B, C and so on.
std::vector<Piles> runsInOrder(const Piles& piles) {
  std::vector<Piles> runs(1);
  for (const Pile& pile : piles) {
    if (pile.index != std::ssize(runs.back())) runs.emplace_back();
    if (pile.index == std::ssize(runs.back())) runs.back().push_back(pile);
  }
  std::erase_if(runs, [](const Piles& run) { return run.empty(); });
  return runs;
}

// The longest run that has each pile from A onwards once, in any order; of equals, the last.
Piles longestInAnyOrder(const Piles& piles) {
  Piles longest;
  for (size_t first = 0; first < piles.size(); ++first) {
    unsigned seen = 0;
    for (size_t i = first; i < piles.size() && (seen >> piles[i].index & 1) == 0; ++i) {
      seen |= 1U << piles[i].index;
      const size_t size = i - first + 1;
      if (seen + 1 == 1U << size && size >= longest.size()) {
        const Piles run(&piles[first], &piles[i] + 1);
        longest = hasBeans(run) ? run : longest;
      }
    }
  }
  std::ranges::sort(longest, {}, &Pile::index);
  return longest;
}

// The runs in order; or, where there is no whole one, the piles as they come.
std::vector<Piles> runsAmong(const Piles& piles) {
  std::vector<Piles> runs = runsInOrder(piles);
  if (std::ranges::any_of(runs, [](const Piles& it) { return it.size() > 1 && hasBeans(it); }))
    return runs;
  const Piles jumbled = longestInAnyOrder(piles);
  if (jumbled.size() > 1) return {jumbled};
  return runs;
}

// Every run that may be a board, the likeliest last. Other text may look like piles too, and may
// stand before a board, after it, or between its lines.
std::vector<Piles> readRuns(const Lines& lines) {
  const Piles labelled = readLabelled(lines);
  std::set<Look> looks;
  for (const Pile& pile : labelled) looks.insert(pile.look);
  std::vector<Piles> runs = runsAmong(labelled);
  for (const Look& look : looks) {
    Piles alike = labelled;
    std::erase_if(alike, [&](const Pile& pile) { return pile.look != look; });
    for (const Piles& run : runsAmong(alike)) runs.push_back(run);
  }
  for (const Piles& run : runsInOrder(labelled)) runs.push_back(run);
  // A run may end in a line of a menu.
  std::vector<Piles> readings;
  for (const Piles& run : runs) {
    const auto word = std::ranges::find_if(run, &Pile::wordy);
    if (word != run.begin() && word != run.end()) readings.emplace_back(run.begin(), word);
  }
  readings.insert(readings.end(), runs.begin(), runs.end());
  return readings;
}

// The number of stars on a line, or 0 for a banner and for a border, which has more than `most`.
int starsOn(const std::string& line, int most) {
  const int stars = static_cast<int>(std::ranges::count(line, '*'));
  const bool banner = std::ranges::count_if(line, isLetter) > 1 && readLabelled({line}).empty();
  return stars <= most && !banner ? stars : 0;
}

// Whether the lines with stars have these numbers of them: all such lines, or a block of them.
bool hasRowsOfStars(const Lines& lines, const std::vector<int>& rows, int most) {
  std::vector<int> all;
  std::vector<int> block;
  for (const std::string& line : lines) {
    if (const int stars = starsOn(line, most); stars > 0) {
      all.push_back(stars);
      block.push_back(stars);
    } else if (block == rows) {
      return true;
    } else {
      block.clear();
    }
  }
  return all == rows || block == rows;
}

bool drawsBesideLabels(const Lines& lines, const Board& board) {
  return std::ranges::any_of(readRuns(lines), [&](const Piles& piles) {
    return piles.size() >= board.size() &&
           std::equal(board.begin(), board.end(), piles.begin(),
                      [](int beans, const Pile& pile) { return pile.stars == beans; });
  });
}

// Runs of blanks do not count, so stacks are known by how many reach each height.
bool drawsStacks(const Lines& lines, const Board& board, int tallest) {
  std::vector<int> rows;
  for (int height = tallest; height > 0; --height) {
    rows.push_back(
        static_cast<int>(std::ranges::count_if(board, [&](int beans) { return beans >= height; })));
  }
  const int piles = static_cast<int>(board.size());
  return hasRowsOfStars(lines, rows, piles) ||
         hasRowsOfStars(lines, {rows.rbegin(), rows.rend()}, piles);
}

}  // namespace

std::vector<Drawing> readDrawings(const Lines& lines) {
  const std::vector<Piles> runs = readRuns(lines);
  std::vector<Drawing> drawings;
  for (const auto count : {&Pile::lastCount, &Pile::count}) {
    for (const Piles& run : runs) {
      Drawing drawing = {.look = run[0].look};
      for (const Pile& pile : run) drawing.board.push_back(pile.*count);
      if (std::ranges::count(drawing.board, 0) == std::ssize(run)) continue;
      std::erase(drawings, drawing);
      drawings.push_back(drawing);
    }
  }
  // Messages often look like one pile: "took from pile a: 2".
  std::ranges::stable_partition(drawings, [](const Drawing& it) { return it.board.size() == 1; });
  return drawings;
}

Board readBoard(const Lines& lines) {
  const std::vector<Drawing> drawings = readDrawings(lines);
  return drawings.empty() ? Board() : drawings.back().board;
}

bool isBoard(Board shown, const Board& board) {
  while (shown.size() > board.size() && shown.back() == 0) shown.pop_back();
  return shown == board;
}

bool showsEveryPile(const Lines& lines, const Board& board) {
  size_t found = 0;
  for (const Pile& pile : readLabelled(lines)) {
    const bool isNext = static_cast<size_t>(pile.index) == found;
    if (found == board.size()) return !isNext;  // Or else it is the start of a longer board.
    if (isNext && (pile.count == board[found] || pile.lastCount == board[found])) ++found;
  }
  return found == board.size();
}

bool drawsStars(const Lines& lines, const Board& board) {
  Board rows = board;
  std::erase(rows, 0);
  const int tallest = *std::ranges::max_element(board);
  return drawsBesideLabels(lines, board) || hasRowsOfStars(lines, rows, tallest) ||
         drawsStacks(lines, board, tallest);
}

}  // namespace parlor::nim
