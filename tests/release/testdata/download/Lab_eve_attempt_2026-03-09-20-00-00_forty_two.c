// <what this program does>
// Written by <your name> on <the date>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
int a = 0, b = 0, x;
char c;
srand(time(NULL));
printf("Your score is: %d\n", a);
while (1) {
printf("Do you want to take another number [y or n]? ");
scanf(" %c", &c);
if (c == 'n') break;
x = rand() % 21;
a += x;
printf("You get the number: %d\n", x);
printf("Your score is: %d\n", a);
if (a > 42) {
printf("You bust.\n");
return 0;
}
}
printf("Now the computer plays\n");
while (b < 32) {
x = rand() % 21;
b += x;
printf("The computer gets the number: %d\n", x);
}
printf("The computer's score is: %d\n", b);
if (b > 42) printf("The computer busts.\n");
else if (a > b) printf("You win.\n");
else printf("The computer wins.\n");
}
