// Example, Cy
#pragma once
#include "straight.h"

class SmallStraight : public Straight {
 public:
  SmallStraight() : Straight("small straight", 4) {}
};
