// The two file formats. Loading reuses the settings, so a file is checked just as typing is.
#include "storage.h"

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "notation.h"
#include "refusal.h"
#include "settings.h"
#include "words.h"

namespace {

constexpr char kRulesHeading[] = "nim-rules 1";
constexpr char kGameHeading[] = "nim-game 1";
constexpr char kEnd[] = "end";
constexpr char kByteOrderMark[] = "\xEF\xBB\xBF";  // Some editors put this first in a file.
constexpr int kMaxFileSize = 4096;                 // Several times the size of the largest game.

// Refuses a missing name, and the name of something that is not a file, such as a folder.
void requireName(const std::string& path) {
  if (path.empty()) {
    throw Refusal("Put the name of a file after the command.");
  }
  std::error_code ignored;  // Opening the file will meet the same error.
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  if (std::filesystem::exists(status) && !std::filesystem::is_regular_file(status)) {
    throw Refusal(path + " is not an ordinary file.");
  }
}

// Writes a spare file and renames it, so that `path` is replaced completely or not at all.
void writeFile(const std::string& path, const std::string& heading, const std::string& body) {
  requireName(path);
  const std::string spare = path + ".saving";
  std::ofstream file(spare);
  file << heading << '\n' << body << kEnd << '\n';
  file.close();
  if (!file || std::rename(spare.c_str(), path.c_str()) != 0) {
    std::remove(spare.c_str());
    throw Refusal("Could not write " + path + ".");
  }
}

// The next line that is not empty, without the spaces around it.
std::string nextLine(std::istream& lines) {
  std::string line;
  if (!std::getline(lines >> std::ws, line)) {
    throw Refusal("That file is damaged: it stops too soon.");
  }
  return Words(line).rest();
}

// Reads a file and checks its heading. Gives the lines that follow.
std::istringstream readFile(const std::string& path, const std::string& heading) {
  requireName(path);
  std::ifstream file(path);
  if (!file) {
    throw Refusal("Could not open " + path + ".");
  }
  std::string text(kMaxFileSize, '\0');
  text.resize(file.read(text.data(), kMaxFileSize).gcount());
  std::istringstream lines(text);
  const std::string first = nextLine(lines);
  if (first != heading && first != kByteOrderMark + heading) {
    throw Refusal(path + " is the wrong kind of file: it does not begin with \"" + heading + "\".");
  }
  return lines;
}

// Reads a line that must begin with `label`, and gives the words after it.
Words readLabelled(std::istream& lines, const std::string& label) {
  Words words(nextLine(lines));
  if (words.next() != label) {
    throw Refusal("That file is damaged: it has no " + label + ".");
  }
  return words;
}

// Reads settings up to the end of the file.
Rules readRules(std::istream& lines) {
  Rules rules;
  for (std::string line = nextLine(lines); line != kEnd; line = nextLine(lines)) {
    const std::optional<Rules> changed = withSetting(rules, line);
    if (!changed) {
      throw Refusal("That file is damaged: one of its lines is not a setting.");
    }
    rules = *changed;
  }
  return rules;
}

}  // namespace

void saveRules(const Rules& rules, const std::string& path) {
  writeFile(path, kRulesHeading, asSettings(rules));
}

Rules loadRules(const std::string& path) {
  std::istringstream lines = readFile(path, kRulesHeading);
  return readRules(lines);
}

void saveGame(const Game& game, const std::string& path) {
  std::string board = "board";
  for (const int beans : game.piles) {
    board += " " + std::to_string(beans);
  }
  const std::string turn = "turn " + std::to_string(game.turn + 1);
  writeFile(path, kGameHeading, board + "\n" + turn + "\n" + asSettings(game.rules));
}

Game loadGame(const std::string& path) {
  std::istringstream lines = readFile(path, kGameHeading);
  Words board = readLabelled(lines, "board");
  Words turn = readLabelled(lines, "turn");
  Game game = {.rules = readRules(lines)};
  for (int pile = 0; pile < std::ssize(game.piles); ++pile) {
    game.piles[pile] =
        board.number("The saved pile " + pileName(pile), 0, game.rules.startingPiles[pile]);
  }
  board.finish();
  game.turn = turn.number("The saved turn", 1, static_cast<int>(game.rules.players.size())) - 1;
  turn.finish();
  if (isOver(game)) {
    throw Refusal("That file is damaged: its board has no beans.");
  }
  return game;
}
