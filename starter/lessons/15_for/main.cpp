#include <iostream>

int main() {
  int beans = 0;
  std::cin >> beans;
  std::cout << "[";
  // TODO: draw the beans.
  std::cout << "]\n";
}
