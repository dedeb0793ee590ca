/* Forty-Two with the random number generator from the lecture. */
#include <stdio.h>
#include <time.h>

unsigned long state;

int next_number(void)
  {
  state = state * 6364136223846793005UL + 1442695040888963407UL;
  return (state >> 33) % 21 + 1;
  }

int main(void)
  {
  int human = 0, machine = 0, number, answer;
  state = time(NULL);
  printf("Your score is: 0\n");
  printf("Do you want to take another number [y or n]? ");
  answer = getchar();
  getchar();
  while (answer == 'y')
    {
    number = next_number();
    human += number;
    printf("You get the number: %d.\nYour score is: %d.\n", number, human);
    if (human >= 43)
      {
      printf("You bust.\n");
      return 1;
      }
    printf("Do you want to take another number [y or n]? ");
    answer = getchar();
    getchar();
    }
  printf("Now the computer plays.\n");
  for (; machine < 32; machine += number)
    {
    number = next_number();
    printf("The computer gets the number: %d.\n", number);
    }
  printf("The computer's score is: %d.\n", machine);
  if (machine > 42) printf("The computer busts.\n");
  if (machine <= 42 && human > machine) printf("You win.\n");
  if (machine <= 42 && human < machine) printf("The computer wins.\n");
  if (human == machine) printf("Its a draw.\n");
  return 0;
  }
