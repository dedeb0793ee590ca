// Example, Cy
#include "straight.h"

#include <cstdio>

int Straight::calcScore(const DiceGroup& dice) const {
  std::printf("debug: faces are %s\n", dice.faces().c_str());
  for (int low = 0; low + length_ <= 6; low++) {
    const std::string run = std::string("123456").substr(low, length_);
    if (dice.faces().find(run) != std::string::npos) return 10 * (length_ - 1);
  }
  return 0;
}
