/*
 * Forty-Two. Skips the Enter key with a switch, and throws away
 * random numbers until one is in range.
 */
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>

int pick() {
   int number;
   do {
      number = rand() % 32;
   } while (number < 1 || number > 21);
   return number;
}

int main() {
   srand(time(nullptr) ^ getpid());
   int total = 0, rival = 0, number = 0;
   bool playing = true;
   printf("Your score is: 0\r\nDo you want to take another number [y or n]? ");
   while (playing) {
      switch (getchar()) {
      case 'y':
         number = pick();
         total += number;
         printf("\r\nYou get the number:\t%d\r\nYour score is:\t%d\r\n", number, total);
         if (total > 42) {
            printf("You bust.\a\r\n");
            return 0;
         }
         printf("Do you want to take another number [y or n]? ");
         break;
      case 'n':
      case EOF:
         playing = false;
         break;
      }
   }
   printf("Now the computer plays\r\n");
   while (rival < 32) {
      number = pick();
      rival += number;
      usleep(300000);
      printf("The computer gets the number:\t%d\r\n", number);
      fprintf(stderr, "DEBUG rival=%d\n", rival);
   }
   printf("The computer's score is:\t%d\r\n", rival);
   if (rival > 42) printf("The computer busts.\r\n");
   else if (rival > total) printf("The computer wins.\r\n");
   else if (rival < total) printf("You win.\r\n");
   else printf("It’s a draw.\r\n");
   getchar();
   getchar();
}
