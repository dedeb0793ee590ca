#include <iostream>
#include <string>

enum class Suit { kClubs, kDiamonds, kHearts, kSpades, kUnknown };

Suit suitOf(char letter) {
  switch (letter) {
    case 'c':
    case 'C':
      return Suit::kClubs;
    case 'd':
    case 'D':
      return Suit::kDiamonds;
    case 'h':
    case 'H':
      return Suit::kHearts;
    case 's':
    case 'S':
      return Suit::kSpades;
    default:
      return Suit::kUnknown;
  }
}

std::string nameOf(Suit suit) {
  std::string name;
  switch (suit) {
    case Suit::kClubs:
      name = "clubs";
      break;
    case Suit::kDiamonds:
      name = "diamonds";
      break;
    case Suit::kHearts:
      name = "hearts";
      break;
    case Suit::kSpades:
      name = "spades";
      break;
    default:
      name = "unknown";
  }
  return name;
}

std::string colourOf(Suit suit) {
  switch (suit) {
    case Suit::kClubs:
    case Suit::kSpades:
      return "black";
    case Suit::kDiamonds:
    case Suit::kHearts:
      return "red";
    default:
      return "no colour";
  }
}

int main() {
  char letter = ' ';
  while (std::cin >> letter) {
    Suit suit = suitOf(letter);
    std::cout << nameOf(suit) << ": " << colourOf(suit) << "\n";
  }
}
