#include "fixeddice.h"

#include <stdexcept>

#include "die.h"

FixedDice::FixedDice(const std::string& faces) : DiceGroup(static_cast<int>(faces.size())) {
  for (int position = 0; position < size(); position++) {
    const int face = faces[position] - '0';
    if (face < 1 || face > kDieFaces) {
      throw std::invalid_argument("FixedDice takes only the digits 1 to 6, not \"" + faces + "\"");
    }
    setValue(position, face);
  }
}
