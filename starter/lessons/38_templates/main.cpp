// This file is given to you. Read it, but do not change it.
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "common.h"

// The words of the next line, as values of any type.
template <typename T>
std::vector<T> readLine() {
  std::string line;
  std::getline(std::cin, line);
  std::istringstream words(line);
  std::vector<T> values;
  T value;
  while (words >> value) {
    values.push_back(value);
  }
  return values;
}

int main() {
  std::vector<int> dice = readLine<int>();
  std::vector<std::string> suits = readLine<std::string>();
  std::cout << "Die: " << mostCommon(dice, 0) << "\n";
  std::cout << "Suit: " << mostCommon(suits, std::string("none")) << "\n";
}
