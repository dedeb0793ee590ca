#include <iostream>

const int kLimit = 42;
const int kComputerStopsAt = 32;

// Tells the player how near a score is to the limit.
void showScore(int score) {
  std::cout << "Score: " << score << "\n";
  if (score > kLimit) {
    std::cout << "Over the limit.\n";
  } else {
    std::cout << "Room for " << kLimit - score << " more.\n";
  }
}

// Plays the computer's turn with the cards that are typed in.
int main() {
  int score = 0;
  int card = 0;
  while (score < kComputerStopsAt && std::cin >> card) {
    score += card;
  }
  showScore(score);
}
