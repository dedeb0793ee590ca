#include "pile.h"

int Pile::size() {
  // TODO
  return 0;
}

// TODO: write add and take.
