#pragma once

#include "entry.h"

class Chance : public Entry {
 public:
  Chance() : Entry("chance") {}

  int score(const std::vector<int>& dice) {
    int sum = 0;
    for (int die : dice) {
      sum += die;
    }
    return sum;
  }
};

// TODO: write Faces and AllTheSame.
