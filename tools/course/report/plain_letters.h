// Names as people type them on an English keyboard.
#pragma once

#include <string>
#include <string_view>

namespace parlor {

// "Soren" for Søren and "Lukasz" for Łukasz, whose strokes are no accents. Other scripts stay.
std::string inPlainLetters(std::string_view text);

}  // namespace parlor
