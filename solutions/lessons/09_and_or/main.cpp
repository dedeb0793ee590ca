#include <iostream>

int main() {
  char pile = ' ';
  int beans = 0;
  int taken = 0;
  std::cin >> pile >> beans >> taken;

  bool isPile = pile == 'A' || pile == 'B';
  bool isAllowed = taken >= 1 && taken <= 3;
  if (isPile && isAllowed && taken <= beans) {
    std::cout << "Legal.\n";
  } else {
    std::cout << "Not legal.\n";
  }
}
