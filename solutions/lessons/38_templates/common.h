#pragma once

#include <algorithm>
#include <vector>

template <typename T>
T mostCommon(const std::vector<T>& values, const T& ifEmpty) {
  T best = ifEmpty;
  int bestCount = 0;
  for (const T& value : values) {
    int count = std::count(values.begin(), values.end(), value);
    if (count > bestCount) {
      best = value;
      bestCount = count;
    }
  }
  return best;
}
