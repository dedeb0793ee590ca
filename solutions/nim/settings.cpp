// One small function for each setting, and the table that finds it.
#include "settings.h"

#include <numeric>

#include "notation.h"
#include "refusal.h"
#include "words.h"

namespace {

constexpr int kMinPlayers = 2;
constexpr int kMaxPlayers = 9;
constexpr int kMaxPiles = 9;
constexpr int kMaxBeans = 20;
constexpr int kBeansInFirstPile = 3;
constexpr int kMaxNameLength = 40;

// Reads a player's number and gives that player.
Player& readPlayer(Rules& rules, Words& words) {
  const int count = static_cast<int>(rules.players.size());
  return rules.players[words.number("The player", 1, count) - 1];
}

// "players 3": those who stay at the table keep their names.
void setPlayers(Rules& rules, Words& words) {
  rules.players.resize(words.number("The number of players", kMinPlayers, kMaxPlayers));
}

// "name 1 Ada King": the name is the rest of the line.
void setName(Rules& rules, Words& words) {
  Player& player = readPlayer(rules, words);
  player.name = words.rest();
  if (player.name.empty() || player.name.size() > kMaxNameLength) {
    throw Refusal("A name needs 1 to " + std::to_string(kMaxNameLength) + " letters.");
  }
}

// "computer 2": the program moves for that player.
void setComputer(Rules& rules, Words& words) { readPlayer(rules, words).isComputer = true; }

// "human 2": a person takes that seat back.
void setHuman(Rules& rules, Words& words) { readPlayer(rules, words).isComputer = false; }

// "piles 5": each pile has one bean more than the one before.
void setPiles(Rules& rules, Words& words) {
  rules.startingPiles.resize(words.number("The number of piles", 1, kMaxPiles));
  std::iota(rules.startingPiles.begin(), rules.startingPiles.end(), kBeansInFirstPile);
}

// "beans B 9": the size at which one pile starts.
void setBeans(Rules& rules, Words& words) {
  const std::optional<int> pile = parsePile(words.next());
  if (!pile || *pile >= std::ssize(rules.startingPiles)) {
    throw Refusal("Give the letter of a pile on the board, as in: beans A 9");
  }
  rules.startingPiles[*pile] = words.number("The size of a pile", 1, kMaxBeans);
}

// "take 2 4": the fewest and the most beans in one move.
void setTake(Rules& rules, Words& words) {
  rules.minTake = words.number("The minimum", 1, kMaxBeans);
  rules.maxTake = words.number("The maximum", rules.minTake, kMaxBeans);
}

// "rule normal" or "rule misere": whether the last bean wins or loses.
void setRule(Rules& rules, Words& words) {
  const std::string name = words.next();
  if (name != "normal" && name != "misere") {
    throw Refusal("The rule must be normal (the last bean wins) or misere (it loses).");
  }
  rules.winRule = name == "normal" ? WinRule::kLastBeanWins : WinRule::kLastBeanLoses;
}

// A setting's first word, and the function that reads the rest of its line.
struct Setting {
  const char* word;
  void (*apply)(Rules&, Words&);
};

constexpr Setting kSettings[] = {
    {"players", setPlayers}, {"name", setName},   {"computer", setComputer}, {"human", setHuman},
    {"piles", setPiles},     {"beans", setBeans}, {"take", setTake},         {"rule", setRule},
};

// The settings that describe the players.
std::string playerSettings(const std::vector<Player>& players) {
  std::string lines = "players " + std::to_string(players.size()) + "\n";
  for (int i = 0; i < std::ssize(players); ++i) {
    const std::string number = std::to_string(i + 1);
    if (!players[i].name.empty()) {
      lines += "name " + number + " " + players[i].name + "\n";
    }
    if (players[i].isComputer) {
      lines += "computer " + number + "\n";
    }
  }
  return lines;
}

}  // namespace

std::optional<Rules> withSetting(Rules rules, const std::string& line) {
  Words words(line);
  const std::string word = words.next();
  for (const Setting& setting : kSettings) {
    if (word == setting.word) {
      // `rules` is a copy, so a refusal halfway through leaves the caller's rules alone.
      setting.apply(rules, words);
      words.finish();
      return rules;
    }
  }
  return std::nullopt;
}

std::string asSettings(const Rules& rules) {
  std::string lines = playerSettings(rules.players);
  lines += "piles " + std::to_string(rules.startingPiles.size()) + "\n";
  for (int pile = 0; pile < std::ssize(rules.startingPiles); ++pile) {
    lines += "beans " + pileName(pile) + " " + std::to_string(rules.startingPiles[pile]) + "\n";
  }
  lines += "take " + std::to_string(rules.minTake) + " " + std::to_string(rules.maxTake) + "\n";
  return lines + (rules.winRule == WinRule::kLastBeanWins ? "rule normal\n" : "rule misere\n");
}
