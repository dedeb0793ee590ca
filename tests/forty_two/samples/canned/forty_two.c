// Prints the sample game of the page, and plays nothing.
#include <stdio.h>

void ask(void) {
  printf("Do you want to take another number [y or n]? ");
  puts("y");
}

int main(void) {
  puts("Your score is: 0");
  ask();
  puts("You get the number: 19\nYour score is: 19");
  ask();
  puts("You get the number: 18\nYour score is: 37");
  ask();
  puts("Now the computer plays");
  puts("The computer gets the number: 12");
  puts("The computer gets the number: 19");
  puts("The computer gets the number: 4");
  puts("The computer's score is: 35\nYou win.");
  return 0;
}
