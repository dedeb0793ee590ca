/* Nim by Dev Example. Three piles, and the last bean loses. */
#include <stdbool.h>
#include <stdio.h>

#define PILES 3
#define MAX_TAKE 3

void
print_board (int piles[])
{
  for (int i = 0; i < PILES; i++)
    {
      printf ("%c: ", 'A' + i);
      /* one star for each bean */
      for (int j = 0; j < piles[i]; j++)
        printf ("*");
      printf (" (%d)\n", piles[i]);
    }
}

int
main (void)
{
  int piles[PILES] = { 3, 4, 5 };
  int player = 1;
  bool playing = true;

  print_board (piles);
  while (playing)
    {
      char letter;
      int n = 0;
      printf ("Player %d: ", player);
      scanf (" %c%d", &letter, &n);

      /* make sure that the move is allowed */
      int pile = letter - 'A';
      if (pile < 0 || pile >= PILES || n < 1 || n > MAX_TAKE || n > piles[pile])
        {
          printf ("Illegal move\n");
          continue;
        }
      piles[pile] -= n;
      print_board (piles);

      /* the game is over when nothing is left */
      if (piles[0] + piles[1] + piles[2] == 0)
        playing = false;
      else
        player = player % 2 + 1;
    }
  printf ("Player %d loses\n", player);
  return 0;
}
