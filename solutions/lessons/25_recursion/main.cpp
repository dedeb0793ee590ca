// This file is given to you. Read it, but do not change it.
#include <iostream>

// This is in games.cpp.
int countGames(int beans, int most);

int main() {
  int beans = 0;
  int most = 0;
  std::cin >> beans >> most;
  std::cout << "Games: " << countGames(beans, most) << "\n";
}
