#pragma once

#include <algorithm>
#include <vector>

// TODO: make this a template.
int mostCommon(const std::vector<int>& values, const int& ifEmpty) {
  int best = ifEmpty;
  int bestCount = 0;
  for (const int& value : values) {
    int count = std::count(values.begin(), values.end(), value);
    if (count >= bestCount) {
      best = value;
      bestCount = count;
    }
  }
  return best;
}
