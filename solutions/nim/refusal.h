// The one way in which any part of the program says no.
#pragma once

#include <stdexcept>

// Thrown for a line, a move or a file that cannot be accepted, always before anything has changed.
// what() is a sentence for the player.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};
