#include <cstdio>
int twice(int);
int main() {
  for (int n; std::scanf("%d", &n) == 1;) std::printf("@answer %d\n", twice(n));
}
