#include <algorithm>

double worth(int faces, int rolls) {
  // With no roll left you would score nothing, so the last roll is always kept.
  if (rolls == 0) {
    return 0;
  }
  double ifRolledAgain = worth(faces, rolls - 1);
  double sum = 0;
  for (int face = 1; face <= faces; ++face) {
    double ifKept = face;
    sum += std::max(ifKept, ifRolledAgain);
  }
  return sum / faces;
}
