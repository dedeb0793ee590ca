// Which rolls the seeded straights score. STRAIGHTS has a digit for each of the 7776 rolls: 1 for a
// small straight, 2 for a large one, 3 for both. It is wiped before any of the student's code runs,
// so that their tests can learn of a bug only by scoring dice.
#include <cstdlib>
#include <cstring>

static char table[7776];

__attribute__((constructor(101))) static void takeTable() {
  char* const given = std::getenv("STRAIGHTS");
  if (given == nullptr) return;
  std::memcpy(table, given, sizeof table);
  std::memset(given, '0', sizeof table);
}

bool isSeededStraight(int roll, int size) { return ((table[roll] - '0') & size) != 0; }
