// Forty-Two, written with the random numbers of modern C++.
#include <chrono>
#include <cstdio>
#include <random>
#include <thread>

class Dealer {
 public:
  int deal() {
    std::this_thread::sleep_for(std::chrono::milliseconds(400));
    return range(engine);
  }

 private:
  std::default_random_engine engine{
      static_cast<unsigned>(std::chrono::system_clock::now().time_since_epoch().count())};
  std::uniform_int_distribution<int> range{1, 21};
};

int main() {
  Dealer dealer;
  int player = 0;
  int computer = 0;
  while (true) {
    printf("Your score is: %d\n", player);
    if (player > 42) {
      printf("You bust.\n");
      return 0;
    }
    char reply = 'n';
    printf("Do you want to take another number [y or n]? ");
    scanf(" %c", &reply);
    if (reply == 'n') break;
    int number = dealer.deal();
    printf("You get the number: %d\n", number);
    player += number;
  }
  printf("Now the computer plays\n");
  while (computer < 32) {
    int number = dealer.deal();
    printf("The computer gets the number: %d\n", number);
    computer += number;
  }
  printf("The computer's score is: %d\n", computer);
  puts(computer > 42       ? "The computer busts."
       : player > computer ? "You win."
       : player < computer ? "The computer wins."
                           : "It's a draw.");
}
