#include <iostream>

int main() {
  int score = 0;
  while (score <= 42) {
    int card = 0;
    std::cin >> card;
    if (card == 0) {
      break;
    }
    score += card;
    std::cout << "Score: " << score << "\n";
  }

  // The loop has two ends. The score tells which one it was.
  if (score > 42) {
    std::cout << "Bust.\n";
  } else {
    std::cout << "You stop at " << score << ".\n";
  }
}
