#include <iostream>

int main() {
  int beans = 0;
  std::cin >> beans;
  std::cout << "[";
  for (int drawn = 0; drawn < beans; ++drawn) {
    // A space comes before a new group, so there is none after the last.
    if (drawn > 0 && drawn % 5 == 0) {
      std::cout << " ";
    }
    std::cout << "*";
  }
  std::cout << "]\n";
}
