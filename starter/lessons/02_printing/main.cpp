#include <iostream>

int main() {
  std::cout << "+-------+\n";
  // TODO: print the other four lines.
}
