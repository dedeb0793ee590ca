#include <iostream>

struct Move {
  int beans = 0;
  Move* before = nullptr;
};

// Takes away the last move, and returns the one that is now the last.
Move* undo(Move* last) {
  if (last == nullptr) {
    std::cout << "Nothing to undo.\n";
    return nullptr;
  }
  std::cout << "Undo " << last->beans << "\n";
  delete last;
  return last->before;
}

// Gives back the memory of all the moves.
void forgetAll(Move* last) { delete last; }

int main() {
  Move* last = nullptr;
  int beans = 0;
  while (std::cin >> beans) {
    if (beans == 0) {
      last = undo(last);
    } else {
      last = new Move{beans, last};
    }
  }
  forgetAll(last);
  std::cout << "Bye.\n";
}
