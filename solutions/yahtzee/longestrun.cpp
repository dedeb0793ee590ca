// Author: Robin Example
#include "longestrun.h"

#include "die.h"

int longestRun(const DiceGroup& dice) {
  int longest = 0;
  int run = 0;
  for (int face = 1; face <= kDieFaces; face++) {
    run = dice.count(face) > 0 ? run + 1 : 0;
    if (run > longest) {
      longest = run;
    }
  }
  return longest;
}
