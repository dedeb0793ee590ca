#include <cstdio>

int twice(int number);

int main() {
  std::puts("Number?");
  for (int number = 0; std::scanf("%d", &number) == 1;) std::printf("%d\n", twice(number));
}
