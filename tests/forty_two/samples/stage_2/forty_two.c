// Stage 2 of the game: it deals numbers until the player says no.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
  srand(time(NULL));
  while (1) {
    char answer = 'n';
    printf("Do you want to take another number [y or n]? ");
    scanf(" %c", &answer);
    if (answer != 'y') return 0;
    printf("You get the number: %d\n", rand() % 21 + 1);
  }
}
