#include <iostream>

void f(int x) {
  std::cout << "Score: " << x << "\n";
  if (x > 21) {
    std::cout << "Over the limit.\n";
  } else {
    std::cout << "Room for " << 21 - x << " more.\n";
  }
}

int main() {
  int s = 0;
  int c = 0;
  while (s < 17 && std::cin >> c) {
    s += c;
  }
  f(s);
}
