#include "dice.h"

int sumOf(const std::vector<int>& dice) {
  int sum = 0;
  for (int die : dice) {
    sum += die;
  }
  return sum;
}

int countOf(const std::vector<int>& dice, int face) {
  int count = 0;
  for (int die : dice) {
    if (die == face) {
      ++count;
    }
  }
  return count;
}
