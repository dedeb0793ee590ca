#include "tests/yahtzee_bot/best_play.h"

#include <cstring>
#include <stdexcept>

namespace parlor::bot {
namespace {

struct Hand {
  std::string faces;  // Sorted.
  std::vector<size_t> withOneMore;
  std::vector<size_t> withOneLess;
  std::array<int, kEntries + 1> scores = {};
};

constexpr size_t kFirstRoll = 210;  // The hands from here on have five dice.

size_t placeOf(const std::vector<Hand>& hands, std::string faces) {
  std::ranges::sort(faces);
  return std::ranges::find(hands, faces, &Hand::faces) - hands.begin();
}

// Smaller hands come first.
std::vector<Hand> makeHands() {
  std::vector<Hand> hands(1);
  for (size_t i = 0; i < kFirstRoll; ++i) {
    for (char face = '1'; face <= '6'; ++face) {
      std::string faces = hands[i].faces + face;
      std::ranges::sort(faces);
      const size_t more = placeOf(hands, faces);
      if (more == hands.size()) hands.push_back({faces});
      hands[i].withOneMore.push_back(more);
      hands[more].withOneLess.push_back(i);
    }
  }
  for (size_t i = kFirstRoll; i < kHands; ++i) {
    for (int entry = 1; entry <= kEntries; ++entry)
      hands[i].scores[entry] = scoreOf(entry, hands[i].faces);
  }
  return hands;
}

const std::vector<Hand> kAllHands = makeHands();

using Values = std::array<double, kHands>;

// From the values of whole rolls, those of rolling the dice that a hand lacks.
Values averaged(Values values) {
  for (size_t i = kFirstRoll; i-- > 0;) {
    double sum = 0;
    for (const size_t more : kAllHands[i].withOneMore) sum += values[more];
    values[i] = sum / 6;
  }
  return values;
}

// For each hand, the value of the best part of it.
Values bestParts(Values values) {
  for (size_t i = 1; i < kHands; ++i) {
    for (const size_t less : kAllHands[i].withOneLess)
      values[i] = std::max(values[i], values[less]);
  }
  return values;
}

}  // namespace

Turn::Turn(const Table& table, Position position) : table_(table), position_(position) {
  Values filled = {};
  for (int entry = 1; entry <= kEntries; ++entry) {
    if (!position.isOpen(entry)) continue;
    for (size_t i = kFirstRoll; i < kHands; ++i)
      filled[i] = std::max(filled[i], ifFilled(entry, kAllHands[i].scores[entry]));
  }
  frozen_[0] = averaged(filled);
  frozen_[1] = averaged(bestParts(frozen_[0]));
  frozen_[2] = averaged(bestParts(frozen_[1]));
}

double Turn::ifFrozen(std::string_view faces, int rollsLeft) const {
  size_t hand = 0;
  for (const char face : faces) hand = kAllHands[hand].withOneMore[face - '1'];
  return frozen_[rollsLeft - 1][hand];
}

double Turn::ifFilled(int entry, int points) const {
  Position next = position_;
  const int earned = next.fill(entry, points);
  return earned + table_.at(next);
}

Table Table::solve() {
  Table table;
  for (unsigned used = (1U << kEntries) - 1; used-- > 0;) {
    int most = 0;
    for (int face = 1; face <= 6; ++face) most += Position{used}.isOpen(face) ? 0 : 5 * face;
    for (int upper = 0; upper <= std::min(most, kBonusFrom); ++upper)
      table.values_[indexOf({used, upper})] =
          static_cast<float>(Turn(table, {used, upper}).atStart());
  }
  return table;
}

Table::Table(std::string_view bytes) {
  if (bytes.size() != values_.size() * sizeof(float))
    throw std::runtime_error("The table of best play is damaged.");
  std::memcpy(values_.data(), bytes.data(), bytes.size());
}

std::string Table::bytes() const {
  return {reinterpret_cast<const char*>(values_.data()), values_.size() * sizeof(float)};
}

}  // namespace parlor::bot
