// This file is given to you. Read it, but do not change it.
#include <iostream>

#include "board.h"

int main() {
  int before = 0;
  int after = 0;
  std::cin >> before >> after;

  Board board(before);
  Board copy = board;
  board.setBeans(after);
  std::cout << "Copy: " << copy.beans() << ", board: " << board.beans() << "\n";

  copy = board;
  board.setBeans(0);
  std::cout << "Assigned: " << copy.beans() << ", board: " << board.beans() << "\n";

  Board& same = board;
  board = same;
  std::cout << "Self: " << board.beans() << "\n";
}
