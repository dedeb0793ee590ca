#include <algorithm>
#include <vector>

// The parameter is a copy, so the caller's dice keep their order.
std::vector<int> highToLow(std::vector<int> dice) {
  std::sort(dice.begin(), dice.end(), [](int first, int second) { return first > second; });
  return dice;
}

int countAtLeast(const std::vector<int>& dice, int limit) {
  return std::count_if(dice.begin(), dice.end(), [limit](int die) { return die >= limit; });
}

bool allEven(const std::vector<int>& dice) {
  return std::all_of(dice.begin(), dice.end(), [](int die) { return die % 2 == 0; });
}
