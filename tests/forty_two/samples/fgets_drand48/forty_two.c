// Forty-Two in C, with care taken over what the player types.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

static int deal(const char *who) {
  int number = (int)(drand48() * 21) + 1;
  printf("%s the number: %2d\n", who, number);
  return number;
}

static int another(void) {
  char line[16];
  for (;;) {
    printf("Do you want to take another number [y or n]?\n> ");
    fflush(stdout);
    if (fgets(line, sizeof line, stdin) == NULL) {
      fprintf(stderr, "No more input.\n");
      exit(EXIT_FAILURE);
    }
    if (strchr(line, '\n') == NULL) {
      scanf("%*[^\n]");
      getchar();
      continue;
    }
    line[strcspn(line, "\n")] = '\0';
    if (!strcasecmp(line, "y") || !strcasecmp(line, "yes")) return 1;
    if (!strcasecmp(line, "n") || !strcasecmp(line, "no")) return 0;
  }
}

int main(void) {
  int mine = 0;
  int theirs = 0;
  srand48(time(NULL));
  printf("Your score is: %2d\n", mine);
  while (mine <= 42 && another()) {
    mine += deal("You get");
    printf("Your score is: %2d\n", mine);
  }
  if (mine > 42) {
    puts("You bust.");
    return 0;
  }
  puts("Now the computer plays");
  while (theirs < 32) theirs += deal("The computer gets");
  printf("The computer's score is: %2d\n", theirs);
  if (theirs > 42) puts("The computer busts.");
  else if (mine > theirs) puts("You win.");
  else if (mine < theirs) puts("The computer wins.");
  else puts("It's a draw.");
  return 0;
}
