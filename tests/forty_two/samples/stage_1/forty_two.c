// Stage 1 of the game: it deals one number.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
  srand(time(NULL));
  int number = rand() % 21 + 1;
  printf("You get the number: %d\n", number);
  return 0;
}
