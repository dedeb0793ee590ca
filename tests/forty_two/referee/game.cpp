#include "tests/forty_two/referee/game.h"

#include <algorithm>
#include <array>

namespace parlor::forty_two {
namespace {

// In the order of Say. A line that ends in a colon takes a number.
constexpr std::array<std::string_view, 11> kLines = {"Your score is:",
                                                     "Do you want to take another number [y or n]?",
                                                     "You get the number:",
                                                     "Now the computer plays",
                                                     "The computer gets the number:",
                                                     "The computer's score is:",
                                                     "You bust.",
                                                     "The computer busts.",
                                                     "You win.",
                                                     "The computer wins.",
                                                     "Its a draw."};

// Without blanks and apostrophes too, so that "is:17" and "It's a draw" are known.
std::string squeezed(std::string text) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '\''; });
  return replaceAll(text, "’", "");
}

const Strings& patterns() {
  static const Strings kPatterns = [] {
    Strings patterns;
    for (const std::string_view line : kLines) patterns.push_back(squeezed(normalise(line)));
    return patterns;
  }();
  return kPatterns;
}

std::optional<Line> recognise(std::string_view text) {
  for (size_t i = 0; i < kLines.size(); ++i) {
    const std::string& pattern = patterns()[i];
    if (!text.starts_with(pattern)) continue;
    const std::optional<long long> number = parseInteger(text.substr(pattern.size()));
    constexpr long long kLargest = 1LL << 40;  // So that sums cannot overflow.
    if (pattern.ends_with(':') ? number.has_value() : text == pattern) {
      return Line{static_cast<Say>(i), std::clamp(number.value_or(0), -kLargest, kLargest)};
    }
  }
  return std::nullopt;
}

// "Press Enter for another game", rather than the question in other words: "Enter y or n". Other
// lines may follow either.
bool asksForEnter(const Strings& lines) {
  bool isLast = true;
  for (auto it = lines.rbegin(); it != lines.rend(); ++it) {
    std::string line = *it;
    std::ranges::replace_if(line, [](char c) { return c < 'a' || c > 'z'; }, ' ');
    const Strings words = splitWords(line);
    if (words.empty()) continue;
    const auto mentions = [&](const Strings& wanted) {
      return std::ranges::find_first_of(words, wanted) != words.end();
    };
    if (mentions({"y", "yes"}) && mentions({"n", "no"})) return false;
    if (mentions({"press", "hit"}) && mentions({"enter", "return"})) return true;
    if (isLast && mentions({"enter", "press", "return", "key", "continue"}) &&
        !mentions({"y", "yes", "another"}))
      return true;
    isLast = false;
  }
  return false;
}

// Instructions may show a game, or list its endings. The real one then starts at 0 and asks.
void dropExample(std::vector<Line>& opening) {
  if (opening.size() <= 2 || opening.back().what != Say::kQuestion) return;
  const auto start = opening.end() - 2;
  const bool isExample = std::any_of(opening.begin(), start, [](const Line& it) {
    return it.what == Say::kQuestion || it.what >= Say::kComputerPlays;
  });
  if (isExample && start->what == Say::kScore && start->number == 0)
    opening.erase(opening.begin(), start);
}

// Whether the line only says what is known: a score again after the ending, or that the computer
// has 0 before it has played.
bool tellsNothingNew(Line line, const std::vector<Line>& earlier, bool stopped) {
  if (line.what != Say::kScore && line.what != Say::kComputerScore) return false;
  if (line.what == Say::kComputerScore && line.number == 0 && !stopped) return true;
  const auto last = std::ranges::find(earlier.rbegin(), earlier.rend(), line.what, &Line::what);
  const bool isOver =
      std::ranges::any_of(earlier, [](Line it) { return it.what >= Say::kYouBust; });
  return isOver && last != earlier.rend() && last->number == line.number;
}

}  // namespace

std::string spelled(Line line) {
  const std::string_view text = kLines.at(static_cast<size_t>(line.what));
  return quote(text.ends_with(':') ? cat(text, ' ', line.number) : text);
}

Game::Game(const RunOptions& options, Typing typing)
    : dialogue_(play("forty_two", options)), script_{options, typing} {
  read(false);
}

void Game::answer(const std::string& text) {
  script_.answers.push_back(text);
  const std::string keys = script_.typing == Typing::kCode ? cat(int{text[0]}) : text;
  script_.typing == Typing::kLetterAlone ? dialogue_.typeWithoutEnter(keys) : dialogue_.type(keys);
  read(text == "n");
}

void Game::endInput() {
  dialogue_.endInput();
  reply_.clear();
  if (!dialogue_.waiting()) read(true);
}

Numbers Game::numbers(Say what) const {
  Numbers numbers;
  for (const Line& line : reply_)
    if (line.what == what) numbers.push_back(line.number);
  return numbers;
}

void Game::read(bool stopped) {
  constexpr int kMostPauses = 40;
  const std::string& question = patterns()[static_cast<size_t>(Say::kQuestion)];
  const auto says = [&](Say orLater) {
    return std::ranges::any_of(reply_, [&](const Line& it) { return it.what >= orLater; });
  };
  reply_.clear();
  for (int pauses = 0;; ++pauses) {
    const Strings lines = dialogue_.lines();
    for (const std::string& line : lines) {
      // The question ends in no newline, so more may follow it on its line.
      for (const std::string& part :
           split(replaceAll(squeezed(line), question, cat('\n', question, '\n')), '\n')) {
        const std::optional<Line> known = recognise(part);
        if (known && !tellsNothingNew(*known, reply_, stopped)) reply_.push_back(*known);
      }
    }
    if (script_.answers.empty()) dropExample(reply_);
    over_ = stopped || says(Say::kComputerPlays);
    const bool asks = !reply_.empty() && reply_.back().what == Say::kQuestion;
    if (!dialogue_.waiting() || asks || pauses == kMostPauses || !(over_ || asksForEnter(lines)))
      break;
    dialogue_.type(says(Say::kYouBust) ? "n" : "");  // No to another game; it passes a pause too.
  }
  // In the computer's turn these are its own lines with the wrong words, or a summary.
  const auto turn =
      std::ranges::find_if(reply_, [](const Line& it) { return it.what == Say::kComputerPlays; });
  const auto isUsers = [](const Line& it) {
    return it.what == Say::kNumber || it.what == Say::kScore;
  };
  reply_.erase(std::remove_if(turn, reply_.end(), isUsers), reply_.end());
}

}  // namespace parlor::forty_two
