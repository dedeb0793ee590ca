// The game of Forty-Two, as a made-up student might write it in C.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int wants_more(void) {
    char line[1000];
    while (1) {
        printf("Do you want to take another number [y or n]? ");
        if (fgets(line, sizeof line, stdin) == NULL) return 0;
        if (!strcmp(line, "y\n") || !strcmp(line, "Y\n") || !strcmp(line, "yes\n")) return 1;
        if (!strcmp(line, "n\n") || !strcmp(line, "N\n") || !strcmp(line, "no\n")) return 0;
    }
}

int main(void) {
    int score = 0;
    int computer = 0;
    srand(time(NULL));
    printf("Your score is: 0\n");
    while (score <= 42 && wants_more()) {
        int number = rand() % 21 + 1;
        score += number;
        printf("You get the number: %d\nYour score is: %d\n", number, score);
    }
    if (score > 42) {
        printf("You bust.\n");
        return 0;
    }
    printf("Now the computer plays\n");
    while (computer < 32) {
        int number = rand() % 21 + 1;
        computer += number;
        printf("The computer gets the number: %d\n", number);
    }
    printf("The computer's score is: %d\n", computer);
    if (computer > 42) printf("The computer busts.\n");
    else if (score > computer) printf("You win.\n");
    else if (score < computer) printf("The computer wins.\n");
    else printf("Its a draw.\n");
    return 0;
}
