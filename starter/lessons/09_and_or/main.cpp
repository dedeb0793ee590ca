#include <iostream>

int main() {
  char pile = ' ';
  int beans = 0;
  int taken = 0;
  std::cin >> pile >> beans >> taken;

  // TODO: fix these two lines, and the condition of the if.
  bool isPile = pile == 'A' || 'B';
  bool isAllowed = 1 <= taken <= 3;
  if (isPile && isAllowed || taken <= beans) {
    std::cout << "Legal.\n";
  } else {
    std::cout << "Not legal.\n";
  }
}
