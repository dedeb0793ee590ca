// The usual ways to draw the numbers. The referee can work out what they deal for any seed, so it
// can choose a seed that leads to a rare ending. In any other program it has to search for one.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace parlor::forty_two {

struct Dealer {
  // The first numbers of a game with this RunOptions::seed: the user's, and then the computer's.
  std::function<std::vector<long long>(int seed, size_t count)> deal;
  bool isFair = true;  // It gives 1 to 21, each with the same chance.
  std::string bias;    // Why, if it gives all of 1 to 21 but some too often.
};

std::vector<Dealer> knownDealers();

// A seed with which the user comes to exactly `user`, and after stopping there sees the computer
// end on exactly `computer`.
int seedThatDeals(const Dealer& dealer, int user, int computer);

}  // namespace parlor::forty_two
