#include "starter/forty_two/referee/referee.h"

#include <algorithm>

namespace parlor::forty_two {
namespace {

constexpr int kLimit = 42;
constexpr int kComputerStops = 32;
constexpr int kFewestGames = 8;
constexpr int kMostGames = 600;
constexpr int kMostAnswers = 60;
// A draw at 42 is too rare to wait for. This seed deals one to programs that use rand() with % or
// with scaling, or mt19937 seeded by random_device. To any other it is just one more game.
constexpr int kSeedOfATieAt42 = 1'987'787;
constexpr const char* kSumHint =
    "Does the variable start at 0? Is the number that you print the one that you add to it?";
constexpr const char* kSpellingHint = "If you do print that line, check its words and punctuation.";

// Where an off-by-one or a missing case would show.
struct Boundary {
  Rule rule;
  const char* name;
};

constexpr Boundary kStopAt42 = {Rule::kPlaysOnAt42, "stopping at 42"};
constexpr Boundary kDrawAt42 = {Rule::kPlaysOnAt42, "drawing at 42"};
constexpr Boundary kUser43 = {Rule::kBustsAt43, "a score of 43"};
constexpr Boundary kComputer31 = {Rule::kDrawsAt31, "a computer on 31"};
constexpr Boundary kComputerAhead = {Rule::kDrawsAt31, "a computer ahead but below 32"};
constexpr Boundary kComputer32 = {Rule::kStopsAt32, "a computer behind on 32"};
constexpr Boundary kComputer42 = {Rule::kComputerSafeAt42, "a computer on 42"};
constexpr Boundary kComputer43 = {Rule::kComputerBusts, "a computer on 43"};
constexpr Boundary kWinBy1 = {Rule::kHigherWins, "a win by 1"};
constexpr Boundary kLossBy1 = {Rule::kHigherWins, "a loss by 1"};
constexpr Boundary kTie = {Rule::kDraw, "a draw"};
constexpr std::array kBoundaries = {kStopAt42,      kDrawAt42,   kUser43,     kComputer31,
                                    kComputerAhead, kComputer32, kComputer42, kComputer43,
                                    kWinBy1,        kLossBy1,    kTie};

Say endingFor(long long user, long long computer) {
  if (computer > kLimit) return Say::kComputerBusts;
  return user == computer ? Say::kDraw : user > computer ? Say::kYouWin : Say::kComputerWins;
}

class Referee {
 public:
  Record judge() {
    checkEnter();
    playGame(kSeedOfATieAt42);
    for (int seed = 1; seed <= kMostGames && hangsAtStart_ < 2; ++seed) {
      playGame(seed);
      record_.canned = seed >= kFewestGames && isCanned();
      if (record_.canned || (seed >= kFewestGames && hasSeenEnough())) break;
    }
    for (const Boundary& boundary : kBoundaries) {
      if (!reached_.contains(boundary.name))
        record_.unreached[boundary.rule].emplace_back(boundary.name);
    }
    return record_;
  }

 private:
  // Every game is the start of one script whatever the answers, or it has one number to give and no
  // sum for it.
  bool isCanned() const {
    const std::string& longest = *transcripts_.rbegin();
    const bool oneScript = std::all_of(transcripts_.begin(), transcripts_.end(),
                                       [&](const auto& it) { return longest.starts_with(it); });
    const Numbers& given = record_.numbers[0];
    return oneScript ||
           (std::set(given.begin(), given.end()).size() == 1 &&
            record_.broken.contains(Rule::kRunningScore) && computerTurns_.size() <= 1);
  }

  bool hasSeenEnough() const {
    for (const Numbers& numbers : record_.numbers) {
      const bool all = std::set(numbers.begin(), numbers.end()).size() >= kHighestNumber;
      if (!numbers.empty() && (numbers.size() < kEnoughNumbers || !all)) return false;
    }
    return std::all_of(kBoundaries.begin(), kBoundaries.end(), [&](const Boundary& it) {
      return reached_.contains(it.name) || record_.broken.contains(it.rule) ||
             !sought_.contains(it.name);
    });
  }

  // A boundary is sought only in programs that get as far as its part of the game.
  void reach(const Boundary& boundary, bool reached) {
    sought_.insert(boundary.name);
    if (reached) reached_.insert(boundary.name);
  }

  void require(bool holds, Rule rule, Game& game, const std::string& expected,
               std::string_view hint = "") {
    if (holds) return;
    const Breach breach = {game.dialogue().failure(expected, hint), game.script()};
    Breach& kept = record_.broken.try_emplace(rule, breach).first->second;
    if (breach.failure.message().size() < kept.failure.message().size()) kept = breach;
  }

  // A program takes Enter for an answer if it only behaves when given the letter alone.
  void checkEnter() {
    const auto answersOnce = [](Game& game) {
      game.answer("y");
      return game.count(Say::kNumber) == 1 && game.count(Say::kQuestion) <= 1 && game.wantsAnswer();
    };
    Game game({});
    if (!game.wantsAnswer() || answersOnce(game)) return;
    Game again({}, false);
    record_.pressEnter = !(again.wantsAnswer() && answersOnce(again));
    require(record_.pressEnter, Rule::kEnterIsNoAnswer, game,
            "one number, one question, and then a wait for the next answer",
            "The Enter after the y is a character too, and your program takes it for an answer.");
  }

  // The score at which to say no. Most games stop where the computer does, for close finishes.
  long long goalFor(int seed) const {
    if (seed == kSeedOfATieAt42) return kLimit;
    if (seed % 8 == 1) return seed % 16 == 1 ? 0 : kHighestNumber / 2;
    const bool seeksBust = !reached_.contains(kUser43.name) || !reached_.contains(kDrawAt42.name);
    if (seed % 4 == 0 && !reached_.contains(kStopAt42.name)) return kLimit;
    return seed % 8 == 2 || (seeksBust && seed % 4 == 2) ? kLimit + 1 : kComputerStops;
  }

  void playGame(int seed) {
    Game game({.seed = seed}, record_.pressEnter);
    sum_ = shown_ = 0;
    transcript_.clear();
    note(game);
    checkStart(game);
    const long long goal = std::min(goalFor(seed), hangsFrom_);
    for (int answers = 0; game.wantsAnswer() && sum_ < goal && answers < kMostAnswers; ++answers) {
      const long long before = sum_;
      reach(kDrawAt42, sum_ == kLimit);
      game.answer("y");
      note(game);
      checkYes(game);
      if (hung(game)) hangsFrom_ = before;
    }
    const bool isFirst42 = sum_ == kLimit && !reached_.contains(kStopAt42.name);
    if (game.wantsAnswer() && (hangsAfterNo_ < 3 || isFirst42)) {
      game.answer("n");
      note(game);
      checkNo(game);
      hangsAfterNo_ += hung(game);
      record_.endlessComputer |= hung(game) && game.count(Say::kComputerNumber) > 0;
    }
    transcripts_.insert(transcript_ + (game.dialogue().waiting() ? "" : "end"));
  }

  // Such games are slow, so later ones steer clear of where it happened.
  static bool hung(Game& game) {
    return game.dialogue().brokeDown() && game.dialogue().outcome().kind != Outcome::Kind::kCrashed;
  }

  // Keeps count, and checks what holds in any part of the game.
  void note(Game& game) {
    constexpr size_t kMostLines = 200;
    for (size_t i = 0; i < std::min(game.reply().size(), kMostLines); ++i) {
      const Line& line = game.reply()[i];
      record_.said.insert(line.what);
      transcript_ += cat(static_cast<int>(line.what), ':', line.number, ' ');
      if (line.what == Say::kNumber || line.what == Say::kComputerNumber) {
        record_.numbers[line.what == Say::kComputerNumber].push_back(line.number);
        require(line.number >= 1 && line.number <= kHighestNumber, Rule::kInRange, game,
                cat("numbers from 1 to 21, not ", line.number), kRangeHint);
      }
      if (line.what == Say::kNumber) sum_ = shown_ = sum_ + line.number;
      if (line.what != Say::kScore) continue;
      shown_ = line.number;
      require(shown_ == sum_, Rule::kRunningScore, game,
              spelled({Say::kScore, sum_}) + ", the sum of your numbers", kSumHint);
    }
  }

  void checkStart(Game& game) {
    hangsAtStart_ += hung(game);
    const bool drew = game.count(Say::kNumber) > 0;
    require(!drew && game.count(Say::kQuestion) > 0 && game.wantsAnswer(), Rule::kAsksFirst, game,
            spelled({Say::kQuestion}) + " before any number, and then a wait for the answer",
            game.wantsAnswer() && game.count(Say::kQuestion) == 0 ? kSpellingHint : "");
    require(game.count(Say::kScore) > 0, Rule::kRunningScore, game,
            spelled({Say::kScore, 0}) + " at the start");
  }

  void checkYes(Game& game) {
    const bool bust = game.count(Say::kYouBust) > 0;
    if (game.count(Say::kNumber) == 0 && sum_ >= kLimit) {
      require(sum_ > kLimit, Rule::kPlaysOnAt42, game, "another number, since 42 is not bust");
      return;
    }
    require(game.count(Say::kNumber) == 1, Rule::kYesGivesOne, game,
            "one line like " + spelled({Say::kNumber, 17}));
    if (game.count(Say::kNumber) == 0) return;
    const auto lastNumber = std::find_if(game.reply().rbegin(), game.reply().rend(),
                                         [](const Line& it) { return it.what == Say::kNumber; });
    require(std::any_of(game.reply().rbegin(), lastNumber,
                        [](const Line& it) { return it.what == Say::kScore; }),
            Rule::kRunningScore, game, spelled({Say::kScore, sum_}) + " after the number");
    reach(kUser43, sum_ == kLimit + 1);
    if (sum_ > kLimit) {
      require(bust, Rule::kBustsAt43, game,
              cat(spelled({Say::kYouBust}), ", since ", sum_, " is above 42"),
              "Test the score after each number, and check the line's words and punctuation.");
      require(!bust || (game.reply().back().what == Say::kYouBust && !game.computerPlayed() &&
                        hasEnded(game)),
              Rule::kEndsAtBust, game, "the game to end with " + spelled({Say::kYouBust}),
              "After a bust there is no question, and the computer does not play.");
    } else if (bust || sum_ == kLimit || shown_ >= kLimit) {
      require(game.wantsAnswer(), Rule::kPlaysOnAt42, game,
              cat("the question again, since ", sum_, " is not above 42"));
    } else {
      require(game.wantsAnswer() && game.count(Say::kQuestion) == 1, Rule::kYesGivesOne, game,
              spelled({Say::kQuestion}) + " once, and then a wait for the answer");
    }
  }

  static bool hasEnded(Game& game) {
    return !game.dialogue().waiting() && !game.dialogue().brokeDown();
  }

  void checkNo(Game& game) {
    const bool stopped = game.count(Say::kNumber) + game.count(Say::kQuestion) == 0 &&
                         (game.computerPlayed() || !game.dialogue().waiting());
    require(stopped, Rule::kNoStops, game, "no more numbers or questions for you after n");
    if (sum_ > kLimit || (!stopped && !game.computerPlayed())) return;
    // Only a game that the scores decide shows that 42 counts as the best of them.
    reach(kStopAt42,
          sum_ == kLimit && game.count(Say::kComputerBusts) + game.count(Say::kDraw) == 0);
    if (game.count(Say::kYouBust) > 0 && !game.computerPlayed()) {
      require(false, Rule::kPlaysOnAt42, game,
              cat("the computer to play, since ", sum_, " is not above 42"));
      return;
    }
    for (const Say what : {Say::kComputerPlays, Say::kComputerNumber}) {
      require(game.count(what) > 0, Rule::kComputerPlays, game,
              (what == Say::kComputerNumber ? "lines like " : "") + spelled({what, 20}),
              kSpellingHint);
      if (game.count(what) == 0) break;
    }
    if (game.count(Say::kComputerNumber) + game.count(Say::kComputerScore) > 0) checkComputer(game);
  }

  void checkComputer(Game& game) {
    long long sum = 0;
    long long shown = 0;  // Its last score line, or else the sum.
    bool isShown = false;
    std::vector<Say> endings;
    for (const Line& line : game.reply()) {
      if (line.what == Say::kComputerNumber) {
        if (sum >= kComputerStops) {
          require(false, Rule::kStopsAt32, game,
                  cat("the computer to stop once its numbers added up to ", sum),
                  "It stops at 32 or more, even when it is behind.");
          if (game.dialogue().brokeDown()) break;
        }
        sum += line.number;
        shown = sum;
        isShown = false;
        reach(kComputer31, sum == kComputerStops - 1);
        reach(kComputerAhead, sum < kComputerStops && sum > sum_);
        reach(kComputer32, sum == kComputerStops && sum < sum_);
      } else if (line.what == Say::kComputerScore) {
        shown = line.number;
        isShown = true;
        require(shown == sum, Rule::kComputersSum, game,
                spelled({Say::kComputerScore, sum}) + ", the sum of its numbers", kSumHint);
      } else if (line.what >= Say::kYouBust) {
        endings.push_back(line.what);
      }
    }
    computerTurns_.insert(game.numbers(Say::kComputerNumber));
    require(sum >= kComputerStops, Rule::kDrawsAt31, game,
            cat("the computer to draw again at ", sum),
            "It draws below 32, even when it is ahead.");
    require(isShown || (sum > kLimit && !game.dialogue().brokeDown()), Rule::kComputersSum, game,
            spelled({Say::kComputerScore, sum}));
    if (game.count(Say::kComputerNumber) == 0) sum = shown;  // There is nothing else to go by.
    if (isShown || !game.dialogue().brokeDown()) checkEnding(game, endings, sum, shown);
  }

  // A wrong score has cost its own task, so an ending that fits either it or the sum is right.
  void checkEnding(Game& game, const std::vector<Say>& endings, long long computer,
                   long long computerShown) {
    reach(kComputer42, computer == kLimit);
    reach(kComputer43, computer == kLimit + 1);
    reach(kWinBy1, sum_ == computer + 1);
    reach(kLossBy1, sum_ + 1 == computer && computer <= kLimit);
    reach(kTie, sum_ == computer);
    const Say right = endingFor(sum_, computer);
    const std::set fitting = {right, endingFor(shown_, computer), endingFor(sum_, computerShown),
                              endingFor(shown_, computerShown)};
    const std::string expected =
        cat(spelled({right}), ", since you have ", sum_, " and the computer ", computer);
    if (std::any_of(endings.begin(), endings.end(), [&](Say it) { return fitting.contains(it); })) {
      require(endings.size() == 1 && game.reply().back().what == endings[0] && hasEnded(game),
              Rule::kOneEnding, game, "the game to end with just " + expected);
      return;
    }
    const bool bustAt42 =
        computer == kLimit && !endings.empty() && endings[0] == Say::kComputerBusts;
    require(false,
            bustAt42                       ? Rule::kComputerSafeAt42
            : right == Say::kComputerBusts ? Rule::kComputerBusts
            : right == Say::kDraw          ? Rule::kDraw
                                           : Rule::kHigherWins,
            game, expected, endings.empty() ? kSpellingHint : "");
  }

  Record record_;
  std::set<std::string> sought_;
  std::set<std::string> reached_;
  std::set<std::string> transcripts_;
  std::set<Numbers> computerTurns_;
  int hangsAtStart_ = 0;
  int hangsAfterNo_ = 0;
  long long hangsFrom_ = kLimit + 1;

  // Of the game in play: the sum of the user's numbers, and the score that the program last showed.
  long long sum_ = 0;
  long long shown_ = 0;
  std::string transcript_;
};

}  // namespace

const Record& record() {
  static const Record kRecord = Referee().judge();
  return kRecord;
}

}  // namespace parlor::forty_two
