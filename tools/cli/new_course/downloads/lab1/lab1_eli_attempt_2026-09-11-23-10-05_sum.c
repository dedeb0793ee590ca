#include <stdio.h>

int main(void) {
  int all = 0, x;
  while (scanf("%d", &x) == 1) all += x;
  printf("Total: %d\n", all);
}
