// This file is given to you. Read it, but do not change it.
#include <iostream>

// These are in cards.cpp.
int cardPoints(int rank);
int handPoints(int first, int second, int third);
bool isBust(int points);

int main() {
  int first = 0;
  int second = 0;
  int third = 0;
  std::cin >> first >> second >> third;
  std::cout << "cardPoints of the first: " << cardPoints(first) << "\n";
  int points = handPoints(first, second, third);
  std::cout << "handPoints: " << points << "\n";
  if (isBust(points)) {
    std::cout << "isBust: true\n";
  } else {
    std::cout << "isBust: false\n";
  }
}
