// Deals numbers for as long as the player asks for them.
// Hana Example

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
  char answer = 'y';
  srand(time(NULL));
  while (answer != 'n') {
    printf("Do you want to take another number [y or n]? ");
    scanf(" %c", answer);
    if (answer == 'y') {
      printf("You get the number: %d\n", rand() % 21 + 1);
    }
  }
  return 0;
}
