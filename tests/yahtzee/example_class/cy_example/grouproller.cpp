// Example, Cy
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
    int frozen = 0;
    for (int i = 0; i < cup.size(); i++) frozen += cup.isFrozen(i);
    if (frozen == cup.size()) return;  // The player is content.
    cup.roll();
    cup.display(out_);
  }
}

void GroupRoller::freezeChosenDice(CupOfDice& cup) {
  out_ << "freeze which dice [e.g., \"034\"] ? ";
  std::string line;
  std::getline(in_, line);
  for (char typed : line) {
    try {
      cup.freeze(typed - '0');
    } catch (const std::out_of_range&) {
    }
  }
}
