#include <stdio.h>

enum { kDice = 5 };

int main(void) {
  int largest = 0;
  int die = 0;
  for (int i = 0; i < kDice && scanf("%d", &die) == 1; ++i) {
    if (die > largest) largest = die;
  }
  printf("Largest: %d\n", largest);
  return 0;
}
