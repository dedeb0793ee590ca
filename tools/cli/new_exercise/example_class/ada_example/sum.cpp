#include <iostream>

int main() {
  long long sum = 0;
  for (long long next = 0; std::cin >> next;) sum += next;
  std::cout << "Total: " << sum;
}
