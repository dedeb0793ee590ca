#include <stdio.h>

int main(void) {
  int best = 0, die;
  for (int i = 0; i < 5; i++) {
    scanf("%d", &die);
    if (die > best) best = die;
  }
  printf("Largest: %d\n", best);
}
