// Forty-Two at a gentle pace, with the rules and pauses to read them.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void waitForEnter(const char *why) {
    char line[80];
    printf("Press Enter to %s", why);
    fgets(line, sizeof line, stdin);
}

void delay(int seconds) {
    time_t until = time(NULL) + seconds;
    while (time(NULL) < until) {
    }
}

void shortDelay(void) {
    clock_t start = clock();
    while (clock() - start < CLOCKS_PER_SEC / 4) {
    }
}

int main(void) {
    char line[80];
    int yours = 0;
    int its = 0;
    srand(time(NULL));
    system("clear");
    printf("*** 42 ***\nYou get numbers from 1 to 21.\nIf the computer busts, you win.\nReady?\n");
    waitForEnter("begin: ");
    printf("Your score is: %d\n", yours);
    while (yours <= 42) {
        printf("Do you want to take another number [y or n]? ");
        fgets(line, sizeof line, stdin);
        if (line[0] == 'n') {
            break;
        }
        int number = rand() % 21 + 1;
        shortDelay();
        printf("You get the number: %d\n", number);
        waitForEnter("see your score\n");
        yours += number;
        printf("Your score is: %d\n", yours);
    }
    if (yours > 42) {
        printf("You bust.\n");
    } else {
        waitForEnter("let the computer play...");
        printf("Now the computer plays\n");
        while (its < 32) {
            int number = rand() % 21 + 1;
            delay(1);
            printf("The computer gets the number: %d\n", number);
            its += number;
            printf("(that makes %d)\n", its);
            waitForEnter("go on");
        }
        printf("The computer's score is: %d\n", its);
        waitForEnter("see who won");
        if (its > 42) {
            printf("The computer busts.\n");
        } else if (its > yours) {
            printf("The computer wins.\n");
        } else if (its < yours) {
            printf("You win.\n");
        } else {
            printf("It's a draw.\n");
        }
    }
    waitForEnter("quit");
    return 0;
}
