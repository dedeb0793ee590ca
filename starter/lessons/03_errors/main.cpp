#include <iostream>

int main() {
  std::cout << "Take a card.\n"
  cout << "Add it to your score.\n";
  std::cout << "Do not go over 42.\n;
}
