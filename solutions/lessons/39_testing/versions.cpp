// This file is given to you. Read it, but do not change it.
#include "versions.h"

#include <algorithm>
#include <iostream>
#include <string>

std::string version;

// How often each face shows, from low to high: {2, 3} for a full house.
std::vector<int> shapeOf(const std::vector<int>& dice) {
  std::vector<int> shape;
  for (int face = 1; face <= 6; ++face) {
    int count = std::count(dice.begin(), dice.end(), face);
    if (count > 0) {
      shape.push_back(count);
    }
  }
  std::sort(shape.begin(), shape.end());
  return shape;
}

int changesIn(const std::vector<int>& dice) {
  int changes = 0;
  int count = dice.size();
  for (int i = 1; i < count; ++i) {
    if (dice[i] != dice[i - 1]) {
      ++changes;
    }
  }
  return changes;
}

int fullHouse(const std::vector<int>& dice) {
  std::vector<int> shape = shapeOf(dice);
  if (version == "needs_order" && changesIn(dice) > 1) {
    return 0;
  }
  bool scores = shape == std::vector<int>{2, 3} ||
                (version == "five_same" && shape == std::vector<int>{5}) ||
                (version == "four_and_one" && shape == std::vector<int>{1, 4}) ||
                (version == "two_pairs" && shape == std::vector<int>{1, 2, 2}) ||
                (version == "three_only" && shape == std::vector<int>{1, 1, 3});
  if (scores) {
    return 25;
  }
  return 0;
}

void readVersion() { std::cin >> version; }

void showResult(int result) {
  if (result == 0) {
    std::cout << "With " << version << ", all your tests pass.\n";
  } else {
    std::cout << "With " << version << ", one of your tests fails.\n";
  }
}
