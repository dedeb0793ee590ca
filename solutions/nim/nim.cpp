// Nim: players take turns to remove beans from piles, and the last bean decides the game.
// Start reading at game.h for the rules, or at session.cpp for the conversation.
#include <iostream>

#include "session.h"

// Plays one game at the terminal.
int main() {
  playNim(std::cin, std::cout);
  return 0;
}
