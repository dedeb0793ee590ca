#include <iostream>

int main() {
  int first = 0;
  int second = 0;
  std::cin >> first >> second;
  std::cout << "Sum: " << first + second << "\n";
  std::cout << "Product: " << first * second << "\n";
}
