/* The game of 42, reading one character at a time. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int user_total, computer_total;

int ask(void)
{
	int first, rest;
	printf("Do you want to take another number [y or n]? ");
	first = rest = getchar();
	while (rest != '\n' && rest != EOF)
		rest = getchar();
	return first == 'y';
}

void finish(const char *message)
{
	puts(message);
	exit(1);
}

int main(void)
{
	int drawn;
	srandom(time(NULL));
	for (;;) {
		printf("Your score is: %d\n", user_total);
		if (user_total > 42)
			finish("You bust.");
		if (!ask())
			break;
		drawn = random() % 21 + 1;
		printf("You get the number: %d\n", drawn);
		user_total += drawn;
	}
	puts("Now the computer plays");
	while (computer_total < 32) {
		drawn = random() % 21 + 1;
		printf("The computer gets the number: %d\n", drawn);
		computer_total += drawn;
	}
	printf("The computer's score is: %d\n", computer_total);
	if (computer_total > 42)
		finish("The computer busts.");
	if (user_total == computer_total)
		finish("Its a draw.");
	finish(user_total > computer_total ? "You win." : "The computer wins.");
}
