// Author: Robin Example
#include "grouproller.h"

#include <istream>
#include <ostream>
#include <string>

namespace {

// Returns whether `line` holds nothing but spaces and positions of dice in `cup`.
bool namesOnlyDice(const std::string& line, const CupOfDice& cup) {
  for (char typed : line) {
    const int position = typed - '0';
    if (typed != ' ' && (position < 0 || position >= cup.size())) {
      return false;
    }
  }
  return true;
}

// Asks which dice to freeze until the answer is good. At the end of input the answer is "".
std::string askForPositions(const CupOfDice& cup, std::istream& in, std::ostream& out) {
  while (true) {
    out << "freeze which dice [e.g., \"034\"] ? ";
    std::string line;
    std::getline(in, line);
    if (namesOnlyDice(line, cup)) {
      return line;
    }
    out << "Type the numbers under the dice that you want to keep, or just Enter.\n";
  }
}

}  // namespace

GroupRoller::GroupRoller(std::istream& in, std::ostream& out) : in_(in), out_(out) {}

void GroupRoller::roll(CupOfDice& cup, int times) {
  for (int done = 0; done < times; done++) {
    cup.unfreezeAll();
    if (done > 0) {
      freezeChosenDice(cup);
    }
    cup.roll();
    cup.display(out_);
  }
}

void GroupRoller::freezeChosenDice(CupOfDice& cup) {
  for (char typed : askForPositions(cup, in_, out_)) {
    if (typed != ' ') {
      cup.freeze(typed - '0');
    }
  }
}
