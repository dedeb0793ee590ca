#include <stdio.h>

int main(void) {
  long sum = 0, x;
  while (scanf("%ld", &x) == 1) sum += x;
  printf("Total: %ld\n", sum);
}
