// Example, Cy
#pragma once
#include "straight.h"

class LargeStraight : public Straight {
 public:
  LargeStraight() : Straight("large straight", 5) {}
};
