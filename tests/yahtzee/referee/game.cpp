#include "tests/yahtzee/referee/game.h"

#include <algorithm>

#include "tests/yahtzee/referee/scripted.h"

namespace parlor::yahtzee {
namespace {

constexpr size_t kDice = 5;
constexpr int kMostPauses = 3;
constexpr int kMostQuestionsInATurn = 8;
constexpr std::string_view kKeepOutput =
    "Print the card, the dice and the two questions as the starter does.";

// No five digits in a row occur twice, so the dice shown tell how many have been drawn.
constexpr std::string_view kAnyDice =
    "3162425146352261534413652142563312645526134423156641253362415563214465132246";

std::string anyDice(size_t count) {
  std::string script;
  while (script.size() < count) script += kAnyDice;
  return script;
}

}  // namespace

// How many dice a game has drawn before the rolls of its first turn, and draws in each turn. These
// are the starter's; a cup that rolls when it is made, for one, has others.
struct Game::Pace {
  size_t beforeFirstRoll = 0;
  size_t beforeLastRoll = 2 * kDice;
  size_t perTurn = 3 * kDice;
};

const Game::Pace& Game::pace() {
  static const Pace measured = [] {
    Game game{std::string(kAnyDice)};
    Pace pace;
    try {
      const size_t first = kAnyDice.find(game.dice());
      game.rollOut();
      const size_t last = kAnyDice.find(game.dice());
      game.choose(game.card().at(1));
      game.rollOut();
      const size_t next = kAnyDice.find(game.dice());
      if (first <= last && last < next && next != std::string::npos)
        pace = {first, last, next - last};
    } catch (const Failure&) {  // The tests will meet it again, and report it.
    }
    return pace;
  }();
  return measured;
}

Game Game::endingTurnsOn(const Strings& lastRolls) {
  std::string script = anyDice(pace().beforeLastRoll + (lastRolls.size() + 1) * pace().perTurn);
  for (size_t turn = 0; turn < lastRolls.size(); turn++) {
    script.replace(pace().beforeLastRoll + turn * pace().perTurn, kDice, lastRolls[turn]);
  }
  return Game(script);
}

Game Game::withTellingRolls() {
  const std::string unseen = anyDice(pace().beforeFirstRoll).substr(0, pace().beforeFirstRoll);
  return Game(cat(unseen, "12121", "34343", "56565", "21212", "65656", "12112"));
}

Game::Game(const std::string& script)
    : dialogue_(play(scriptedGame(), {.environment = {"YAHTZEE_DICE=" + script}})), rolls_(script) {
  listen(Question::kPressEnter);
  card_ = cardIn(lines_, newCard());
  // Instructions may quote a question before they pause, but no turn comes without its card.
  for (int pauses = 0; card_.empty() && dialogue_.waiting() && pauses < kMostPauses; pauses++) {
    const std::string printed = join(lines_, " ");
    if (!contains(printed, "enter") && !contains(printed, "continue")) break;
    answer("");
    card_ = cardIn(lines_, newCard());
  }
  if (!goesOn() || card_.empty()) {
    giveUp("the card, five dice in boxes and the question \"freeze which dice\"", kKeepOutput);
  }
}

void Game::fail(std::string_view expected, std::string_view hint) const {
  const Failure failure = dialogue_.failure(expected, hint);
  if (rolls_.line().empty() || dialogue_.brokeDown()) throw Failure(failure);
  const Failure withDice(cat(failure.message(), "\n(The last dice that we read were ", dice(),
                             ", in the line ", quote(rolls_.line()), ".)"),
                         failure.verdict());
  if (rolls_.inDoubt()) cannotJudge(withDice);
  throw Failure(withDice);
}

// For a game that goes wrong on good input, which can cost several tasks at once.
void Game::giveUp(std::string_view expected, std::string_view hint) const {
  flagForReview("The game builds, but could not be played through with good input.");
  fail(expected, hint);
}

void Game::listen(Question ifUnknown, std::string_view frozen) {
  const Question before = question_;
  const bool mayEnd =
      std::ranges::count_if(card_, [](const Entry& entry) { return !entry.score; }) == 1;
  lines_.clear();
  for (int pauses = 0;; pauses++) {
    const Strings printed = dialogue_.lines();
    append(lines_, printed);
    question_ = questionIn(printed);
    if (question_ == Question::kUnknown) question_ = ifUnknown;
    if (!asks(Question::kPressEnter)) break;
    if (mayEnd && contains(join(printed, " "), "final score")) break;  // Enter may start a game.
    if (pauses == kMostPauses) {
      question_ = ifUnknown;
      break;
    }
    dialogue_.type("");
  }
  const bool refused = before == Question::kEntry && question_ == Question::kEntry;
  const bool mayBeRefused = frozen.find_first_not_of("01234 ") != std::string_view::npos;
  rolls_.follow(lines_, frozen, goesOn() && !refused && !mayBeRefused);
}

Entry Game::entry(std::string_view name) const {
  const Entry* found = findEntry(card_, name);
  if (found == nullptr) fail(cat("an entry called \"", name, "\" on the card"));
  return *found;
}

void Game::answer(std::string_view line) {
  dialogue_.type(line);
  listen(question_, question_ == Question::kFreeze ? line : "");
}

void Game::freeze(std::string_view positions) {
  if (!asks(Question::kFreeze)) fail("the question \"freeze which dice\"");
  answer(positions);
}

int Game::rollOut() {
  int asked = 0;
  for (int i = 0; i < kMostQuestionsInATurn && dialogue_.waiting() && !asks(Question::kEntry);
       i++) {
    asked += asks(Question::kFreeze) ? 1 : 0;
    dialogue_.type("");
    listen(Question::kPressEnter);
  }
  if (!asks(Question::kEntry) || contains(dice(), "?")) {
    giveUp("the last roll, and then the question \"score by which number\"", kKeepOutput);
  }
  return asked;
}

// Returns the entry's score if the card was shown with one.
std::optional<int> Game::choose(const Entry& entry) {
  const std::string before = dice();
  dialogue_.type(cat(entry.number));
  listen(Question::kPressEnter);
  Card shown = cardIn(lines_, card_, entry.number);
  const bool isFull =
      std::ranges::all_of(shown, [](const Entry& it) { return it.score.has_value(); });
  if (goesOn() && isFull && !shown.empty()) shown = cardsIn(lines_).back();  // Of a new game.
  if (goesOn() && (shown.size() != card_.size() || (asks(Question::kEntry) && dice() == before))) {
    giveUp(cat("the game to score the dice in the open entry \"", entry.name,
               "\", and then show the card"));
  }
  if (shown.size() != card_.size()) return std::nullopt;
  card_ = shown;
  return card_[entry.number - 1].score;
}

int Game::score(const Entry& entry) {
  const std::string scored = dice();
  const std::optional<int> shown = choose(entry);
  return shown ? *shown : ownScore(entry, scored);  // The last turn need not show the card.
}

void Game::endInput() {
  dialogue_.endInput();
  lines_ = dialogue_.lines();
}

const Card& emptyCard() {
  static const Card card = Game::endingTurnsOn({}).card();
  return card;
}

int ownScore(const Entry& entry, const std::string& dice) {
  Game game = Game::endingTurnsOn({dice});
  game.rollOut();
  return game.choose(entry).value_or(0);
}

}  // namespace parlor::yahtzee
