// Forty-Two: get closer to 42 than the computer does, without going over.
// Written by Ada Example on 3 March

#include <iostream>
#include <random>
#include <string>

const int kLimit = 42;
const int kComputerStops = 32;

int drawNumber() {
  static std::random_device device;
  static std::mt19937 engine(device());
  std::uniform_int_distribution<int> range(1, 21);
  return range(engine);
}

bool wantsAnother() {
  std::string answer;
  while (true) {
    std::cout << "Do you want to take another number [y or n]? ";
    if (!std::getline(std::cin, answer)) return false;
    if (answer == "y" || answer == "Y" || answer == "yes") return true;
    if (answer == "n" || answer == "N" || answer == "no") return false;
    std::cout << "Sorry, \"" << answer << "\" is neither y nor n.\n";
  }
}

int main() {
  int player = 0;
  std::cout << "Your score is: " << player << "\n";
  while (wantsAnother()) {
    int number = drawNumber();
    player += number;
    std::cout << "You get the number: " << number << "\n";
    std::cout << "Your score is: " << player << "\n";
    if (player > kLimit) {
      std::cout << "You bust.\n";
      return 0;
    }
  }

  std::cout << "\nNow the computer plays\n";
  int computer = 0;
  while (computer < kComputerStops) {
    int number = drawNumber();
    computer += number;
    std::cout << "The computer gets the number: " << number << "\n";
  }
  std::cout << "The computer's score is: " << computer << "\n\n";

  if (computer > kLimit) {
    std::cout << "The computer busts.\n";
  } else if (player > computer) {
    std::cout << "You win.\n";
  } else if (player < computer) {
    std::cout << "The computer wins.\n";
  } else {
    std::cout << "It's a draw.\n";
  }
}
