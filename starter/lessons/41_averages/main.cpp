// This file is given to you. Read it, but do not change it.
#include <iomanip>
#include <iostream>

// This is in worth.cpp.
double worth(int faces, int rolls);

int main() {
  int faces = 0;
  int most = 0;
  std::cin >> faces >> most;
  std::cout << std::fixed << std::setprecision(2);
  for (int rolls = 1; rolls <= most; ++rolls) {
    std::cout << "Rolls " << rolls << ": " << worth(faces, rolls) << "\n";
  }
}
