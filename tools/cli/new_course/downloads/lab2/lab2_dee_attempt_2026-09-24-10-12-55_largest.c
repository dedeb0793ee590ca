#include <stdio.h>

int main(void) {
  int high = 0, die;
  for (int i = 0; i < 4; i++) {
    scanf("%d", &die);
    if (die > high) high = die;
  }
  printf("Largest: %d\n", high);
}
