#include <assert.h>
#include <limits.h>
#define MOST_PILES 9
#define SEVEN 7
const int kSizes[] = {3, 4, 5};
constexpr double kChance = 0.25;
const int THREE = 3; //!
const int kNum20 = 20; //!
enum Face { One = 1, Two, Three, kHighest = 6 };
struct Rules {
  int most = 3, least{4};
  int piles[9]; //!
  Rules() : most(5) {}
};
struct Limits { int most; };
int roll(int sides = 6);
int main() {
  int beans[MOST_PILES] = {0, 1, -1, 2, 'A', INT_MAX, Three};
  Limits limits{.most = 8};
  beans[0] = kSizes[1] * kChance + roll();
  beans[0] = 42; //!
  beans[0] = THREE; //!
  beans[0] = SEVEN; //!
  assert(beans[0] < 0x15); //!
  const auto half = [] { return 0.5; }; //!
}
