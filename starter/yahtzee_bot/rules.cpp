// This file is given to you. Read it, but do not change it.
#include "rules.h"

#include <algorithm>

int scoreOf(int entry, const std::vector<int>& dice) {
  int counts[kFaces + 1] = {};  // Like a vector of fixed size, but quicker to make.
  int sum = 0;
  for (int die : dice) {
    ++counts[die];
    sum += die;
  }
  if (entry <= kFaces) {
    return entry * counts[entry];
  }

  int mostEqual = 0;
  bool hasPair = false;
  int run = 0;
  int longestRun = 0;
  for (int face = 1; face <= kFaces; ++face) {
    mostEqual = std::max(mostEqual, counts[face]);
    hasPair = hasPair || counts[face] == 2;
    run = counts[face] > 0 ? run + 1 : 0;  // "a ? b : c" is b if a is true, and else c.
    longestRun = std::max(longestRun, run);
  }
  switch (entry) {
    case kThreeKind:
      return mostEqual >= 3 ? sum : 0;
    case kFourKind:
      return mostEqual >= 4 ? sum : 0;
    case kFullHouse:
      return mostEqual == 3 && hasPair ? 25 : 0;
    case kSmallStraight:
      return longestRun >= 4 ? 30 : 0;
    case kLargeStraight:
      return longestRun == 5 ? 40 : 0;
    case kYahtzee:
      return mostEqual == 5 ? 50 : 0;
    default:
      return sum;
  }
}
