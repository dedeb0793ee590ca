#include "pile.h"

int Pile::size() { return beans_; }

void Pile::add(int beans) {
  if (beans > 0) {
    beans_ += beans;
  }
}

bool Pile::take(int beans) {
  if (beans < 1 || beans > beans_) {
    return false;
  }
  beans_ -= beans;
  return true;
}
