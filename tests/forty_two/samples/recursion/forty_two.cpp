// Forty-Two without a single loop: each turn calls the next.
#include <cstdio>
#include <cstdlib>
#include <ctime>

int draw() { return static_cast<int>(std::rand() / (RAND_MAX + 1.0) * 21) + 1; }

int playerTurn(int score) {
  std::printf("your score is: %d\n", score);
  if (score > 42) return score;
  char word[100] = "";
  std::printf("do you want to take another number [y or n]? ");
  std::scanf("%99s", word);
  if (word[0] != 'y') return score;
  const int number = draw();
  std::printf("you get the number: %d\n", number);
  return playerTurn(score + number);
}

int computerTurn(int score) {
  if (score >= 32) return score;
  const int number = draw();
  std::printf("    the computer gets the number: %d\n", number);
  return computerTurn(score + number);
}

const char* result(int player) {
  if (player > 42) return "you bust";
  std::puts("now the computer plays");
  const int computer = computerTurn(0);
  std::printf("the computer's score is: %d\n", computer);
  if (computer > 42) return "the computer busts";
  if (computer == player) return "its a draw";
  return computer > player ? "the computer wins" : "you win";
}

int main() {
  std::srand(std::time(nullptr));
  std::printf("%s", result(playerTurn(0)));
}
