// The game loop: ask, read a line, and act on it or say why not.
#include "session.h"

#include <istream>
#include <ostream>
#include <string>

#include "display.h"
#include "history.h"
#include "notation.h"
#include "refusal.h"
#include "settings.h"
#include "storage.h"
#include "strategy.h"
#include "words.h"

namespace {

constexpr char kHelp[] = R"(Playing
  B2                take 2 beans from pile B (b2, B 2 and 2B work too)
  hint              suggest a move
  undo              take back the last move that a person made
  save FILE         keep this game for later
  load FILE         carry on with a saved game
  quit              stop playing
Settings, each of which starts the game again
  computer 2        let the computer play that seat (human 2 takes it back)
  players 3         the number of players
  name 1 Ada King   a player's name
  piles 5           the number of piles
  beans B 9         the size of one pile
  take 2 4          the fewest and the most beans in a move
  rule normal       the last bean wins (with rule misere it loses)
  loadrules FILE    the settings kept by saverules FILE
)";

// One sitting at the game.
class Session {
 public:
  Session(std::istream& input, std::ostream& output) : input_(input), output_(output) {}

  // Takes turns until the game is over or the players leave.
  void run() {
    output_ << "Welcome to Nim! Type a move such as B2, or help.\n";
    begin(Game{});
    while (!isOver(game_) && !leaving_) {
      if (game_.rules.players[game_.turn].isComputer) {
        takeComputerTurn();
      } else {
        askPlayer();
      }
    }
    output_ << (leaving_ ? "Goodbye." : describeEnding(game_)) << '\n';
  }

 private:
  // Replaces the game with a new or a loaded one.
  void begin(const Game& game) {
    history_.clear();
    output_ << describeRules(game.rules) << '\n';
    advanceTo(game);
  }

  // Makes `game` the position, and shows it.
  void advanceTo(const Game& game) {
    game_ = game;
    output_ << '\n' << drawBoard(game_);
  }

  // Chooses a move, announces it and makes it.
  void takeComputerTurn() {
    const Move move = computerMove(game_);
    output_ << playerName(game_.rules, game_.turn) << " plays " << moveName(move) << ".\n";
    advanceTo(afterMove(game_, move));
  }

  // Reads one line and acts on it. Every refusal in the program ends up here.
  void askPlayer() {
    output_ << playerName(game_.rules, game_.turn) << ", your move: " << std::flush;
    std::string line;
    if (!std::getline(input_, line)) {
      output_ << '\n';
      leaving_ = true;
      return;
    }
    try {
      obey(line);
    } catch (const Refusal& refusal) {
      output_ << refusal.what() << '\n';
    }
  }

  // Acts on a line, which is a move, a setting or a command.
  void obey(const std::string& line) {
    if (const std::optional<Move> move = parseMove(line)) {
      makeMove(*move);
    } else if (const std::optional<Rules> rules = withSetting(game_.rules, line)) {
      begin(Game{.rules = *rules});
    } else {
      runCommand(Words(line));
    }
  }

  // Makes a person's move. Only these are remembered, so "undo" skips the computer's replies.
  void makeMove(Move move) {
    if (findFault(game_, move) != Fault::kNone) {
      throw Refusal(explainFault(game_, move));
    }
    history_.push(game_);
    advanceTo(afterMove(game_, move));
  }

  // Acts on a line that is neither a move nor a setting.
  void runCommand(Words words) {
    const std::string command = words.next();
    if (command == "help") {
      output_ << kHelp << describeRules(game_.rules) << '\n';
    } else if (command == "hint") {
      output_ << describeHint(game_) << '\n';
    } else if (command == "undo") {
      advanceTo(history_.pop());
    } else if (command == "quit") {
      leaving_ = true;
    } else {
      runFileCommand(command, words.rest());
    }
  }

  // Saves or loads. The game is replaced only once a whole file has been read.
  void runFileCommand(const std::string& command, const std::string& path) {
    if (command == "save") {
      saveGame(game_, path);
      output_ << "Saved the game in " << path << ".\n";
    } else if (command == "saverules") {
      saveRules(game_.rules, path);
      output_ << "Saved the rules in " << path << ".\n";
    } else if (command == "load") {
      begin(loadGame(path));
    } else if (command == "loadrules") {
      begin(Game{.rules = loadRules(path)});
    } else {
      throw Refusal("Type a pile and a number, such as B2, or help for the commands.");
    }
  }

  std::istream& input_;
  std::ostream& output_;
  Game game_;
  History history_;
  bool leaving_ = false;
};

}  // namespace

void playNim(std::istream& input, std::ostream& output) { Session(input, output).run(); }
