// DEE EXAMPLE
// Solitaire Yahtzee: one turn for each entry of the score card.
#include <cstdio>
#include <iostream>
#include <string>

#include "cupofdice.h"
#include "grouproller.h"
#include "scorecard.h"

namespace {

constexpr int kDiceInCup = 5;
constexpr int kRollsPerTurn = 3;

struct Quit {};

int chooseEntry(const ScoreCard& card) {
  char line[100];
  long number;
  do {
    printf("score by which number ");
    if (!fgets(line, sizeof line, stdin)) throw Quit();
  } while (sscanf(line, "%9ld", &number) != 1 || number < 1 || number > 13 ||
           card.entry(number).getScore() >= 0);
  return number;
}

}  // namespace

int main() try {
  CupOfDice cup(kDiceInCup);
  GroupRoller roller(std::cin, std::cout);
  ScoreCard card;
  while (!card.allFilled()) {
    card.display(std::cout);
    roller.roll(cup, kRollsPerTurn);
    card.display(std::cout);
    puts("*** possible scoring");
    for (int i = 1; i <= 13; i++)
      if (!card.entry(i).isScored())
        printf("%d\t%s\t%d\n", i, card.entry(i).getName().c_str(), card.entry(i).calcScore(cup));
    card.score(chooseEntry(card), cup);
  }
  int sum[2] = {0, 0};
  for (int i = 1; i <= 13; i++) sum[i > 6] += card.entry(i).getScore();
  printf("Total score: %d\n", sum[0] + sum[1]);
  if (sum[0] >= 63) puts("You get the bonus of 35!");
  printf("Final score: %d\n", sum[0] + sum[1] + (sum[0] >= 63 ? 35 : 0));
  return 1;
} catch (Quit) {
  puts("Bye");
}
