// Forty-Two, with all of the numbers made before the game begins.
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

int main(void) {
  struct timeval now;
  gettimeofday(&now, NULL);
  unsigned seed = now.tv_sec + now.tv_usec;
  int deck[100];
  for (int i = 0; i < 100; i++) deck[i] = rand_r(&seed) % 21 + 1;

  int next = 0;
  int scores[2] = {0, 0};
  char answer[32] = "y";
  while (answer[0] == 'y') {
    printf("Your score is: %d\n", scores[0]);
    if (scores[0] > 42) {
      printf("You bust.\nGame over, with %d points too many.\n", scores[0] - 42);
      return 0;
    }
    printf("Do you want to take another number [y or n]? ");
    scanf("%31s", answer);
    if (answer[0] == 'y') {
      printf("You get the number: %d\n", deck[next]);
      scores[0] += deck[next++];
    }
  }
  printf("You stopped on %d.\n----------\nNow the computer plays\n", scores[0]);
  while (scores[1] < 32) {
    printf("The computer gets the number: %d\n", deck[next]);
    scores[1] += deck[next++];
  }
  printf("The computer's score is: %d\n", scores[1]);
  if (scores[1] > 42) printf("The computer busts.\n");
  else if (scores[0] > scores[1]) printf("You win.\n");
  else if (scores[0] < scores[1]) printf("The computer wins.\n");
  else printf("Its a draw.\n");
  printf("Final result: you %d, computer %d\n", scores[0], scores[1]);
  return 0;
}
