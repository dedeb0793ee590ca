#include <stdio.h>

int main(void) {
  int top = 0, die;
  for (int i = 0; i < 5; i++) {
    scanf("%d", &die);
    if (die > top) top = die;
  }
  printf("Largest: %d\n", top);
}
