#include <vector>

int* largestPile(std::vector<int>& piles) {
  int* largest = nullptr;
  int most = 0;
  // With the &, beans is the pile itself and not a copy.
  for (int& beans : piles) {
    if (beans > most) {
      most = beans;
      largest = &beans;
    }
  }
  return largest;
}

bool takeOne(int* pile) {
  if (pile == nullptr) {
    return false;
  }
  *pile -= 1;
  return true;
}
