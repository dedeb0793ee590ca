#include <stdio.h>

int main(void) {
  int total = 0;
  int number = 0;
  while (scanf("%d", &number) == 1) {
    total += number;
  }
  printf("Total: %d\n", total);
  return 0;
}
