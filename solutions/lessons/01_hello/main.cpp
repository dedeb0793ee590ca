#include <iostream>

int main() {
  // The \n ends the line.
  std::cout << "Welcome to the table!\n";
}
