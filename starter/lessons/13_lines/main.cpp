#include <iostream>
#include <string>

int main() {
  int cards = 0;
  // TODO: read the answers.
  std::cout << "Cards: " << cards << "\n";
}
