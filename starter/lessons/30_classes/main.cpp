// This file is given to you. Read it, but do not change it.
#include <iostream>
#include <string>

#include "pile.h"

void obey(Pile& pile, const std::string& command, int beans) {
  if (command == "add") {
    pile.add(beans);
  } else if (!pile.take(beans)) {
    std::cout << "Refused.\n";
  }
}

int main() {
  Pile left;
  Pile right;
  std::string which;
  std::string command;
  int beans = 0;
  while (std::cin >> which >> command >> beans) {
    if (which == "left") {
      obey(left, command, beans);
    } else {
      obey(right, command, beans);
    }
    std::cout << left.size() << " and " << right.size() << "\n";
  }
}
