// The first stage of the game: it deals one number.
// Finn Example

#include <cstdio>
#include <cstdlib>
#include <ctime>

int main() {
  srand(time(nullptr));
  int number = rand() % 21 + 1
  printf("You get the number: %d\n", numbr);
}
