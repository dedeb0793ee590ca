/* A game of chance against the computer, where 42 is the best score.
 * Ben Example, 4 March */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int score = 0;
    int computer = 0;
    int number;
    char answer;

    srand(time(NULL));
    printf("Your score is: %d\n", score);
    do {
        printf("Do you want to take another number [y or n]? ");
        scanf(" %c", &answer);
        if (answer == 'y') {
            number = rand() % 21 + 1;
            printf("You get the number: %d\n", number);
            score = score + number;
            printf("Your score is: %d\n", score);
        }
    } while (answer == 'y' && score <= 42);

    if (score > 42) {
        printf("You bust.\n");
        return 0;
    }

    printf("Now the computer plays\n");
    while (computer < 32) {
        number = 1 + rand() % 21;
        printf("The computer gets the number: %d\n", number);
        computer = computer + number;
    }
    printf("The computer's score is: %d\n", computer);

    if (computer > 42)
        printf("The computer busts.\n");
    else if (score > computer)
        printf("You win.\n");
    else if (score < computer)
        printf("The computer wins.\n");
    else
        printf("Its a draw.\n");
    return 0;
}
