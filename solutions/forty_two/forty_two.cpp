// Forty-Two: take numbers from 1 to 21, and get closer to 42 than the computer without going over.
// This is Parlor's reference solution.

#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

const int kHighestNumber = 21;
const int kHighestScore = 42;
const int kComputerStopsAt = 32;

// Returns a random number from 1 to kHighestNumber.
int randomNumber() { return std::rand() % kHighestNumber + 1; }

// Asks until the answer is yes or no. The end of the input counts as no.
bool wantsAnotherNumber() {
  while (true) {
    std::cout << "Do you want to take another number [y or n]? ";
    std::string answer;
    if (!std::getline(std::cin, answer)) {
      std::cout << "\n";
      return false;
    }
    if (answer == "y" || answer == "Y" || answer == "yes") {
      return true;
    }
    if (answer == "n" || answer == "N" || answer == "no") {
      return false;
    }
    std::cout << "Please answer y or n.\n";
  }
}

// Gives the user numbers until they stop or bust, and returns their score.
int playUser() {
  int score = 0;
  std::cout << "Your score is: " << score << "\n";
  while (score <= kHighestScore && wantsAnotherNumber()) {
    int number = randomNumber();
    score += number;
    std::cout << "You get the number: " << number << "\n";
    std::cout << "Your score is: " << score << "\n";
  }
  return score;
}

// Gives the computer numbers until it has enough, and returns its score.
int playComputer() {
  std::cout << "Now the computer plays\n";
  int total = 0;
  while (total < kComputerStopsAt) {
    int taken = randomNumber();
    total += taken;
    std::cout << "The computer gets the number: " << taken << "\n";
  }
  std::cout << "The computer's score is: " << total << "\n";
  return total;
}

// Prints the last line of a game in which the user did not bust.
void announceWinner(int userScore, int computerScore) {
  if (computerScore > kHighestScore) {
    std::cout << "The computer busts.\n";
  } else if (userScore > computerScore) {
    std::cout << "You win.\n";
  } else if (userScore < computerScore) {
    std::cout << "The computer wins.\n";
  } else {
    std::cout << "Its a draw.\n";
  }
}

int main() {
  // Set the seed once. Setting it before each number would repeat one number for a whole second.
  std::srand(std::time(nullptr));

  int userScore = playUser();
  if (userScore > kHighestScore) {
    std::cout << "You bust.\n";
  } else {
    int computerScore = playComputer();
    announceWinner(userScore, computerScore);
  }
}
