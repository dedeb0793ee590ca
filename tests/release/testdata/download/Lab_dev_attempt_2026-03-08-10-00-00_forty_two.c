// Forty-Two as far as stage 3. I ran out of time for the computer.
// Dev Example

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int score = 0;
    char answer;

    srand(time(NULL));
    printf("Your score is: 0\n");
    while (score <= 42) {
        printf("Do you want to take another number [y or n]? ");
        scanf(" %c", &answer);
        if (answer == 'n') {
            return 0;
        }
        int number = rand() % 21 + 1;
        score += number;
        printf("You get the number: %d\n", number);
        printf("Your score is: %d\n", score);
    }
    printf("You bust.\n");
    return 0;
}
