#include <stdio.h>

int main(void) {
  int most = 0, die;
  for (int i = 0; i < 5; i++) {
    scanf("%d", &die);
    if (die > most) most = die;
  }
  printf("Largest: %d\n", most);
}
