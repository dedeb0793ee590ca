#include <iostream>
#include <string>

int main() {
  std::string rank;
  std::string suit;
  std::cin >> rank >> suit;
  // TODO: print the three lines.
}
