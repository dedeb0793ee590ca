#include <vector>

int* largestPile(std::vector<int>& piles) {
  // TODO
  return nullptr;
}

bool takeOne(int* pile) {
  // TODO
  return true;
}
