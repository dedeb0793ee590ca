#include "tests/forty_two/referee/referee.h"

#include <algorithm>
#include <numeric>

#include "tests/forty_two/referee/dealers.h"

namespace parlor::forty_two {
namespace {

constexpr int kLimit = 42;
constexpr int kFewestGames = 8;
constexpr int kMostGames = 600;
constexpr int kMostAnswers = 60;
constexpr int kMostSteeredGames = 150;
// Each close finish comes once in 230 games, so a search misses one once in ten million times.
constexpr int kMostSearchedGames = 4000;
constexpr size_t kNumbersToSeeAll = 700;  // Fair ones then lack a value once in 10^13 times.
constexpr const char* kSumHint =
    "Does the score start at 0? Do you add the same number that you print?";
constexpr const char* kSpellingHint = "If you print that line, check its words and punctuation.";

// Where an off-by-one or a missing case would show.
struct Boundary {
  Rule rule;
  const char* name;
};

constexpr Boundary kStopAt42 = {Rule::kPlaysOnAt42, "a player who stops at 42"};
constexpr Boundary kTakeAt42 = {Rule::kPlaysOnAt42, "a player who types y at 42"};
constexpr Boundary kUser43 = {Rule::kBustsAt43, "a score of 43"};
constexpr Boundary kComputer31 = {Rule::kDrawsAt31, "the computer at 31"};
constexpr Boundary kComputerAhead = {Rule::kDrawsAt31, "the computer above you but below 32"};
constexpr Boundary kComputer32 = {Rule::kStopsAt32, "the computer at 32 and below you"};
constexpr Boundary kComputer42 = {Rule::kComputerSafeAt42, "the computer at 42"};
constexpr Boundary kComputer43 = {Rule::kComputerBusts, "the computer at 43"};
constexpr Boundary kWinBy1 = {Rule::kHigherWins, "a win by 1"};
constexpr Boundary kLossBy1 = {Rule::kHigherWins, "a loss by 1"};
constexpr Boundary kTie = {Rule::kDraw, "a tie"};
constexpr std::array kBoundaries = {kStopAt42,      kTakeAt42,   kUser43,     kComputer31,
                                    kComputerAhead, kComputer32, kComputer42, kComputer43,
                                    kWinBy1,        kLossBy1,    kTie};

// An ending that is too rare to come by itself.
struct Finish {
  int user;
  int computer;
  Boundary boundary;
};

constexpr std::array kCloseFinishes = {Finish{42, 42, {Rule::kDraw, "42 against 42"}},
                                       Finish{42, 41, {Rule::kHigherWins, "42 against 41"}},
                                       Finish{41, 42, {Rule::kHigherWins, "41 against 42"}},
                                       Finish{42, 43, {Rule::kComputerBusts, "42 against 43"}}};

Say endingFor(long long user, long long computer) {
  if (computer > kLimit) return Say::kComputerBusts;
  return user == computer ? Say::kDraw : user > computer ? Say::kYouWin : Say::kComputerWins;
}

bool takesForYes(Game& game, const std::string& answer) {
  game.answer(answer);
  return game.count(Say::kNumber) == 1 && game.count(Say::kQuestion) <= 1 && game.wantsAnswer();
}

class Referee {
 public:
  Record judge() {
    checkReading();
    for (int seed = 1; seed <= mostGames() && hangsAtStart_ < 2; ++seed) {
      playGame(seed, goalFor(seed));
      record_.canned = seed >= kFewestGames && isCanned();
      if (seed == kFewestGames && !record_.canned && !dealers_.empty()) steer();
      if (record_.canned || (seed >= kFewestGames && hasSeenEnough())) break;
    }
    for (const Boundary& boundary : kBoundaries) noteIfUnreached(boundary);
    if (canFinishAnywhere()) searchForCloseFinishes();
    record_.dealsFairly = dealsFairly();
    if (!dealers_.empty()) record_.bias = dealers_.front().bias;
    return record_;
  }

 private:
  int mostGames() const { return dealsFairly() ? kMostSteeredGames : kMostGames; }
  bool dealsFairly() const { return !dealers_.empty() && dealers_.front().isFair; }

  void noteIfUnreached(const Boundary& boundary) {
    if (!reached_.contains(boundary.name))
      record_.unreached[boundary.rule].emplace_back(boundary.name);
  }

  void steer() {
    const Dealer dealer = dealers_.front();  // A copy, as the next game may rule it out.
    record_.steered = true;
    const auto playTo = [&](int user, int computer) {
      playGame(seedThatDeals(dealer, user, computer), user);
    };
    for (const Finish& finish : kCloseFinishes) playTo(finish.user, finish.computer);
    for (const int computer : {32, 35, 36, 37, 42, 43}) playTo(36, computer);
    playTo(kLimit + 1, kComputerStops);
    playGame(seedThatDeals(dealer, kLimit, kComputerStops), kLimit + 1);
  }

  // A bug that has cost its own task may well stand in the way.
  bool canFinishAnywhere() const {
    const std::set harmless = {Rule::kInRange, Rule::kAsksFirst, Rule::kEnterIsNoAnswer,
                               Rule::kEndsAtBust};
    return record_.unreached.empty() && std::ranges::all_of(record_.broken, [&](const auto& it) {
             return harmless.contains(it.first);
           });
  }

  void searchForCloseFinishes() {
    constexpr int kFirstSeed = 2001;
    for (int seed = kFirstSeed; seed < kFirstSeed + kMostSearchedGames; ++seed) {
      long long goal = kLimit + 1;
      for (const Finish& it : kCloseFinishes) {
        if (!reached_.contains(it.boundary.name)) goal = std::min<long long>(goal, it.user);
      }
      if (goal > kLimit || !canFinishAnywhere()) return;
      playGame(seed, goal);
    }
    for (const Finish& finish : kCloseFinishes) noteIfUnreached(finish.boundary);
  }

  // Every game is the start of one script whatever the answers, or it has one number to give and no
  // sum for it.
  bool isCanned() const {
    const std::string& longest = *transcripts_.rbegin();
    const bool oneScript =
        std::ranges::all_of(transcripts_, [&](const auto& it) { return longest.starts_with(it); });
    const Numbers& given = record_.numbers[0];
    return oneScript ||
           (std::set(given.begin(), given.end()).size() == 1 &&
            record_.broken.contains(Rule::kRunningScore) && computerTurns_.size() <= 1);
  }

  bool hasSeenEnough() const {
    for (const Numbers& numbers : record_.numbers) {
      if (numbers.empty() || numbers.size() >= kNumbersToSeeAll) continue;
      if (numbers.size() < kEnoughNumbers && !dealsFairly()) return false;
      for (int number = 1; number <= kHighestNumber; ++number) {
        if (std::ranges::count(numbers, number) == 0) return false;
      }
    }
    return std::ranges::all_of(kBoundaries, [&](const Boundary& it) {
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

  // Where y does not work, other ways of answering show how the program reads. It takes Enter for
  // an answer if the letter alone works. It reads a number if a number works and no letter does.
  void checkReading() {
    Game game({});
    if (!game.wantsAnswer() || takesForYes(game, "y")) return;
    const auto works = [](const std::string& answer, Typing typing) {
      Game trial({}, typing);
      return trial.wantsAnswer() && takesForYes(trial, answer);
    };
    const char* const expected = "one number, one question, and then a wait for the next answer";
    if (works("y", Typing::kLetterAlone)) {
      record_.typing = Typing::kLetterAlone;
      require(
          false, Rule::kEnterIsNoAnswer, game, expected,
          "The Enter after the y is a character too. Your program reads it as the next answer.");
    } else if (works("y", Typing::kCode) && !works("x", Typing::kLine)) {
      record_.typing = Typing::kCode;
      require(false, Rule::kYesGivesOne, game, expected);
      Game stopped({});
      stopped.answer("n");
      checkStops(stopped);
    }
  }

  // The score at which to say no. Most games stop where the computer does, for close finishes.
  long long goalFor(int seed) const {
    if (seed % 8 == 1) return seed % 16 == 1 ? 0 : kHighestNumber / 2;
    const bool seeksBust = !reached_.contains(kUser43.name) || !reached_.contains(kTakeAt42.name);
    if (seed % 4 == 0 && !reached_.contains(kStopAt42.name)) return kLimit;
    if (seed % 8 == 2 || (seeksBust && seed % 4 == 2)) return kLimit + 1;
    return kComputerStops - 1 +
           seed % 5;  // Small numbers would always stop at the very same score.
  }

  void playGame(int seed, long long stopAt) {
    Game game({.seed = seed}, record_.typing);
    drawn_.clear();
    sum_ = shown_ = 0;
    transcript_.clear();
    note(game);
    checkStart(game);
    const long long goal = std::min(stopAt, hangsFrom_);
    for (int answers = 0; game.wantsAnswer() && sum_ < goal && answers < kMostAnswers; ++answers) {
      const long long before = sum_;
      reach(kTakeAt42, sum_ == kLimit);
      game.answer("y");
      note(game);
      checkYes(game);
      if (hung(game)) hangsFrom_ = before;
    }
    keepIfExtreme("score", drawn_, game);
    const bool isFirst42 = sum_ == kLimit && !reached_.contains(kStopAt42.name);
    if (game.wantsAnswer() && (hangsAfterNo_ < 3 || isFirst42)) {
      game.answer("n");
      note(game);
      checkNo(game);
      keepIfExtreme("computer", game.numbers(Say::kComputerNumber), game);
      hangsAfterNo_ += hung(game);
      record_.endlessComputer |= hung(game) && game.count(Say::kComputerNumber) > 0;
    }
    transcripts_.insert(transcript_ + (game.dialogue().waiting() ? "" : "end"));
    std::erase_if(dealers_,
                  [&](const Dealer& it) { return it.deal(seed, drawn_.size()) != drawn_; });
  }

  void keepIfExtreme(const char* task, const std::string& what, long long size, Game& game) {
    const Extreme extreme = {size, game.script()};
    Extreme& kept = record_.extremes.try_emplace({task, what}, extreme).first->second;
    if (size > kept.size) kept = extreme;
  }

  // An array is too small for the most numbers, the largest, or their sum.
  void keepIfExtreme(const char* task, const Numbers& numbers, Game& game) {
    if (numbers.empty()) return;
    keepIfExtreme(task, "count", std::ssize(numbers), game);
    keepIfExtreme(task, "number", std::ranges::max(numbers), game);
    keepIfExtreme(task, "sum", std::accumulate(numbers.begin(), numbers.end(), 0LL), game);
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
        drawn_.push_back(line.number);
        require(line.number >= 1 && line.number <= kHighestNumber, Rule::kInRange, game,
                cat("numbers from 1 to 21, not ", line.number));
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
      require(sum_ > kLimit, Rule::kPlaysOnAt42, game, "another number, because 42 is not bust");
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
      require(
          bust, Rule::kBustsAt43, game,
          cat(spelled({Say::kYouBust}), ", because ", sum_, " is above 42"),
          "Test the score after each number. Also check the words and punctuation of this line.");
      require(!bust || (game.reply().back().what == Say::kYouBust && !game.computerPlayed() &&
                        hasEnded(game)),
              Rule::kEndsAtBust, game, "the game to end with " + spelled({Say::kYouBust}),
              "When you are bust, the game does not ask again, and the computer does not play.");
    } else if (bust || sum_ == kLimit || shown_ >= kLimit) {
      require(game.wantsAnswer(), Rule::kPlaysOnAt42, game,
              cat("the question again, because ", sum_, " is not above 42"));
    } else {
      require(game.wantsAnswer() && game.count(Say::kQuestion) == 1, Rule::kYesGivesOne, game,
              spelled({Say::kQuestion}) + " once, and then a wait for the answer");
    }
  }

  static bool hasEnded(Game& game) {
    return !game.dialogue().waiting() && !game.dialogue().brokeDown();
  }

  bool checkStops(Game& game) {
    const bool stopped = game.count(Say::kNumber) + game.count(Say::kQuestion) == 0 &&
                         (game.computerPlayed() || !game.dialogue().waiting());
    require(stopped, Rule::kNoStops, game, "no more numbers or questions for you after n");
    return stopped;
  }

  void checkNo(Game& game) {
    const bool stopped = checkStops(game);
    if (sum_ > kLimit || (!stopped && !game.computerPlayed())) return;
    // Only a game that the scores decide shows that 42 counts as the best of them.
    const Numbers its = game.numbers(Say::kComputerNumber);
    reach(kStopAt42, sum_ == kLimit && std::accumulate(its.begin(), its.end(), 0LL) < kLimit);
    if (game.count(Say::kYouBust) > 0 && !game.computerPlayed()) {
      require(false, Rule::kPlaysOnAt42, game,
              cat("the computer to play, because ", sum_, " is not above 42"));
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
                  cat("the computer to stop when the sum of its numbers was ", sum),
                  "It stops at 32 or more, even if it has less than you.");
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
            cat("the computer to take another number at ", sum),
            "Below 32 it takes another number, even if it has more than you.");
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
    reach(kTie, sum_ == computer && computer < kLimit);
    for (const Finish& it : kCloseFinishes)
      reach(it.boundary, sum_ == it.user && computer == it.computer);
    const Say right = endingFor(sum_, computer);
    keepIfExtreme("winner", spelled({right}), sum_, game);
    const std::set fitting = {right, endingFor(shown_, computer), endingFor(sum_, computerShown),
                              endingFor(shown_, computerShown)};
    const std::string expected =
        cat(spelled({right}), ", because you have ", sum_, " and the computer has ", computer);
    if (std::ranges::any_of(endings, [&](Say it) { return fitting.contains(it); })) {
      require(endings.size() == 1 && game.reply().back().what == endings[0] && hasEnded(game),
              Rule::kOneEnding, game, "the game to end with only " + expected);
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
  std::vector<Dealer> dealers_ = knownDealers();  // Those that fit every game so far.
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
  Numbers drawn_;  // By both players.
  std::string transcript_;
};

}  // namespace

const Record& record() {
  static const Record kRecord = Referee().judge();
  return kRecord;
}

}  // namespace parlor::forty_two
