#include <iostream>
#include <string>

enum class Suit { kClubs, kDiamonds, kHearts, kSpades, kUnknown };

Suit suitOf(char letter) {
  switch (letter) {
    case 'c':
    case 'C':
      return Suit::kClubs;
    // TODO: add the other suits.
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
  // TODO
  return "no colour";
}

int main() {
  char letter = ' ';
  while (std::cin >> letter) {
    Suit suit = suitOf(letter);
    std::cout << nameOf(suit) << ": " << colourOf(suit) << "\n";
  }
}
