#include <iostream>

int main() {
  // TODO: change the text between the quotes.
  std::cout << "Change me.\n";
}
