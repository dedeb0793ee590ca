#include <iostream>

int main() {
  int faces = 0;
  int target = 0;
  std::cin >> faces >> target;
  int ways = 0;
  for (int first = 1; first <= faces; ++first) {
    for (int second = 1; second <= faces; ++second) {
      if (first + second == target) {
        std::cout << first << " + " << second << "\n";
        ++ways;
      }
    }
  }
  std::cout << "Ways: " << ways << " of " << faces * faces << "\n";
}
