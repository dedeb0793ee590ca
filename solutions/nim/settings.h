// The commands that change the rules, such as "players 3".
#pragma once

#include <optional>
#include <string>

#include "game.h"

// The rules with the setting on `line` applied, or std::nullopt if the line is not a setting.
// Throws a Refusal if it is one but has a bad value.
//
//   withSetting(Rules{}, "take 2 4")->maxTake  // 4
std::optional<Rules> withSetting(Rules rules, const std::string& line);

// The settings that turn the standard game into `rules`, one to a line.
std::string asSettings(const Rules& rules);
