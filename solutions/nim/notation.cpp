// Converting piles and moves to and from text.
#include "notation.h"

#include <cctype>

#include "words.h"

namespace {

constexpr char kFirstPile = 'A';

// The move with this letter and this count, if that is what the two texts are.
std::optional<Move> moveFrom(const std::string& letter, const std::string& count) {
  const std::optional<int> pile = parsePile(Words(letter).rest());
  const std::string digits = Words(count).rest();
  if (!pile || !isNumber(digits)) {
    return std::nullopt;
  }
  return Move{.pile = *pile, .beans = toNumber(digits)};
}

}  // namespace

std::string pileName(int pile) { return {static_cast<char>(kFirstPile + pile)}; }

std::optional<int> parsePile(const std::string& text) {
  if (text.size() != 1 || !std::isalpha(static_cast<unsigned char>(text.front()))) {
    return std::nullopt;
  }
  return std::toupper(text.front()) - kFirstPile;
}

std::string moveName(Move move) { return pileName(move.pile) + std::to_string(move.beans); }

std::optional<Move> parseMove(const std::string& line) {
  const std::string text = Words(line).rest();
  if (text.empty()) {
    return std::nullopt;
  }
  if (const std::optional<Move> letterFirst = moveFrom(text.substr(0, 1), text.substr(1))) {
    return letterFirst;
  }
  const std::size_t last = text.size() - 1;
  return moveFrom(text.substr(last), text.substr(0, last));
}
