#include <iostream>
#include <stdexcept>

void take(int& pile, int beans) {
  // TODO: throw for a bad move.
  pile -= beans;
}

void tryToTake(int& pile, int beans) {
  // TODO: catch what take throws.
  take(pile, beans);
}
