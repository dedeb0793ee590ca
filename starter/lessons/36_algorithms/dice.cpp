#include <algorithm>
#include <vector>

// The parameter is a copy, so the caller's dice keep their order.
std::vector<int> highToLow(std::vector<int> dice) {
  // TODO
  return dice;
}

int countAtLeast(const std::vector<int>& dice, int limit) {
  // TODO
  return 0;
}

bool allEven(const std::vector<int>& dice) {
  // TODO
  return false;
}
