#include <iostream>
#include <string>
#include <vector>

// TODO: make a struct for a player.

int main() {
  // TODO: read the players, and print the results.
}
