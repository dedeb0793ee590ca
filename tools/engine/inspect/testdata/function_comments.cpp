// Plays with beans.
#include <stddef.h>
void beside();  // Shows the board.
void bare();
// Asks for a move.
[[nodiscard]] int declared();

void below();
// Saves the game.

int declared() { return 0; }
void beside() {}
void bare() {} //!
void below() {}
/** Picks the larger. */
template <typename Value>
Value larger(Value a, Value b) { return a > b ? a : b; }
void inside()
{
  // Restarts the game.
  bare();
}
// function
void padded() {} //!
// Helps the game
void pasted1() {} //!
// Helps the game
void pasted2() {} //!
// Helps the game
void pasted3() {} //!
struct Pile {
  Pile() { bare(); bare(); }
  int size() const { return 0; }
  void clear() { bare(); bare(); } //!
};
int main() { bare(); }
