#include "tests/forty_two/referee/dealers.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <random>

#include "tests/forty_two/referee/referee.h"

namespace parlor::forty_two {
namespace {

constexpr int kLargestFirstRemainder = 256;  // As in rand() % 100 % 21.

// What a program finds under a seed, as tools/engine/runtime/shim.c works it out. Were the two to
// differ, no dealer would be recognised, which is slow but changes no mark.
struct Sources {
  unsigned ofRand;
  uint64_t device;  // The first value of std::random_device.
  uint64_t seconds;
  uint64_t nanoseconds;
  uint64_t nanosecondsAsUnsigned;
};

Sources sourcesFor(int seed) {
  constexpr uint64_t kSecond = 1'000'000'000;
  uint64_t state = seed;
  const auto next = [&] {
    uint64_t bits = state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
  };
  next();  // The process id.
  const uint64_t seconds = 1'000'000'000 + next() % 600'000'000;
  const uint64_t clock = seconds * kSecond + next() % (kSecond / 2) + 1'000'000;
  const auto ofRand = static_cast<unsigned>(next());
  return {ofRand, static_cast<unsigned>(next()), seconds, clock, static_cast<unsigned>(clock)};
}

Numbers drawn(size_t count, const std::function<long long()>& draw) {
  Numbers numbers(count);
  std::ranges::generate(numbers, draw);
  return numbers;
}

Dealer ofRand(const std::function<long long(long)>& formula, bool isFair) {
  const auto deal = [=](int seed, size_t count) {
    srandom(sourcesFor(seed).ofRand);
    return drawn(count, [&] { return formula(random()); });
  };
  return {deal, isFair};
}

template <typename Engine>
Dealer ofEngine(uint64_t Sources::* source) {
  return {[=](int seed, size_t count) {
    Engine engine(sourcesFor(seed).*source);
    return drawn(count, [&] { return std::uniform_int_distribution(1, kHighestNumber)(engine); });
  }};
}

long long scaled(double fraction) { return 1 + static_cast<int>(fraction * kHighestNumber); }

Numbers dealByDrand48(int seed, size_t count) {
  srand48(static_cast<long>(sourcesFor(seed).seconds));
  return drawn(count, [] { return scaled(drand48()); });
}

}  // namespace

std::vector<Dealer> knownDealers() {
  std::vector<Dealer> dealers = {
      {dealByDrand48},
      ofRand([](long it) { return scaled(static_cast<double>(it) / (RAND_MAX + 1.0)); }, true)};
  for (const int size : {kHighestNumber, kHighestNumber - 1, kHighestNumber + 1}) {
    for (const int least : {1, 0}) {
      dealers.push_back(
          ofRand([=](long it) { return least + it % size; }, size == kHighestNumber && least == 1));
    }
  }
  for (const auto source : {&Sources::device, &Sources::seconds, &Sources::nanoseconds,
                            &Sources::nanosecondsAsUnsigned}) {
    dealers.insert(dealers.end(),
                   {ofEngine<std::mt19937>(source), ofEngine<std::mt19937_64>(source),
                    ofEngine<std::default_random_engine>(source)});
  }
  // These favour some numbers by too little for counting to show it soon.
  for (int size = kHighestNumber + 2; size <= kLargestFirstRemainder; ++size) {
    if (size % kHighestNumber == 0) continue;
    for (const int least : {0, 1}) {
      const auto formula = [=](long it) { return 1 + (least + it % size) % kHighestNumber; };
      dealers.push_back(ofRand(formula, false));
      dealers.back().bias = cat("Your program first makes one of ", size,
                                " values, and then turns it into one of 21. ", size,
                                " values cannot be shared equally among 21 numbers.");
    }
  }
  return dealers;
}

int seedThatDeals(const Dealer& dealer, int user, int computer) {
  constexpr size_t kLongestGame = 16;
  constexpr int kFirstSeed = 100'001;  // Beyond those that are played in order.
  for (int seed = kFirstSeed;; ++seed) {
    long long users = 0;
    long long computers = 0;
    for (const long long number : dealer.deal(seed, kLongestGame)) {
      if (users < user) {
        users += number;
      } else if (computers < kComputerStops) {
        computers += number;
      }
    }
    if (users == user && computers == computer) return seed;
  }
}

}  // namespace parlor::forty_two
