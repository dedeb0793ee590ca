#include <iostream>

int main() {
  int beans = 0;
  std::cin >> beans;
  // TODO: take 3 beans in each turn, and count the turns.
}
