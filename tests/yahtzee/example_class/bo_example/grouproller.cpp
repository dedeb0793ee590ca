// Yahtzee, by Bo Example
#include "grouproller.h"

#include <cstdlib>
#include <istream>
#include <ostream>
#include <string>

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
  out_ << "freeze which dice [e.g., \"034\"] ? ";
  std::string line;
  while (true) {
    if (!std::getline(in_, line)) std::exit(1);
    if (line.find_first_not_of("01234 ") == std::string::npos) break;
    out_ << "\033[31mOnly 0 to 4, please:\033[0m ";
  }
  for (char typed : line) {
    if (typed != ' ') {
      cup.freeze(typed - '0');
    }
  }
}
