// Nim by Cleo Example. I did not get as far as saving.
#include <cctype>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

const int SMALLEST_PILE = 3;
const int MAX_PLAYERS = 9;
const int MAX_PILES = 9;
const int START_PILES = 3;

struct Settings {
  int players = 2;
  int low = 1;
  int high = 3;
  bool misere = true;
  vector<int> sizes;
  string names[MAX_PLAYERS];
};

// make the piles 3, 4, 5 and so on
void makePiles(Settings &s, int count) {
  s.sizes.clear();
  for (int i = 0; i < count; i++) s.sizes.push_back(SMALLEST_PILE + i);
}

void showPiles(vector<int> piles) {
  for (size_t i = 0; i < piles.size(); i++) {
    cout << "| " << char('A' + i) << ": " << piles[i] << " " << string(piles[i], '*') << " ";
  }
  cout << "|" << endl;
}

// returns true if the line changed a setting
bool changeSetting(Settings &s, string line) {
  istringstream in(line);
  string command, word;
  int first = 0, second = 0;
  in >> command;
  if (command == "players" && in >> first && first > 1 && first <= MAX_PLAYERS) {
    s.players = first;
  } else if (command == "piles" && in >> first && first > 0 && first <= MAX_PILES) {
    makePiles(s, first);
  } else if (command == "name" && in >> first >> word && first > 0 && first <= s.players) {
    s.names[first - 1] = word;
  } else if (command == "beans" && in >> word >> first && first > 0 && first <= 20) {
    size_t pile = word[0] - 'A';
    if (pile >= s.sizes.size()) return false;
    s.sizes[pile] = first;
  } else if (command == "take" && in >> first >> second && first > 0 && first <= second) {
    s.low = first;
    s.high = second;
  } else if (command == "rule" && in >> word && (word == "normal" || word == "misere")) {
    s.misere = word == "misere";
  } else {
    return false;
  }
  return true;
}

int main() {
  Settings settings;
  makePiles(settings, START_PILES);
  for (int i = 0; i < MAX_PLAYERS; i++) settings.names[i] = "Player " + to_string(i + 1);
  vector<int> piles = settings.sizes;
  int turn = 0;
  string line;

  while (true) {
    showPiles(piles);
    cout << "Your go, " << settings.names[turn] << ": ";
    if (!getline(cin, line)) return 0;

    // a setting starts the game again
    if (changeSetting(settings, line)) {
      piles = settings.sizes;
      turn = 0;
      continue;
    }

    // otherwise it should be a move, either way round
    istringstream in(line);
    char letter = '?';
    int amount = 0;
    if (!line.empty() && isdigit(line[0])) {
      in >> amount >> letter;
    } else {
      in >> letter >> amount;
    }
    size_t pile = toupper(letter) - 'A';
    if (!in || pile >= piles.size() || amount < settings.low || amount > settings.high ||
        amount > piles[pile]) {
      cout << "You can't do that" << endl;
      continue;
    }
    piles[pile] -= amount;

    // see if that was the last bean
    int total = 0;
    for (int beans : piles) total += beans;
    if (total == 0) break;
    turn = (turn + 1) % settings.players;
  }

  switch (settings.misere ? 1 : 0) {
    case 1:
      cout << settings.names[turn] << " took the last bean and loses" << endl;
      break;
    default:
      cout << settings.names[turn] << " took the last bean and wins" << endl;
  }
}
