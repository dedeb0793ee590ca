// DEE EXAMPLE
#include "grouproller.h"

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
  std::getline(in_, line);
  if (line.find_first_not_of(" 01234") != line.npos) {
    out_ << "I will take that as none.\n";
    return;
  }
  for (char typed : line) {
    if (typed != ' ') {
      cup.freeze(typed - '0');
    }
  }
}
