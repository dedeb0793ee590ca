#include <stdio.h>

int main(void) {
  int t = 0, x;
  while (scanf("%d", &x) == 1) t += x;
  printf("Total: %d\n", t);
}
