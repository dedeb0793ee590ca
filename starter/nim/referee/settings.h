// The six settings, and which of them work in the student's game.
#pragma once

#include "starter/nim/referee/habits.h"

namespace nim {

// Checks, or tells, that the settings all hold when typed in this order.
void expectToWork(const Strings& settings);
bool works(const Strings& settings);

// One task that adds a setting.
struct Feature {
  std::string task;
  Strings examples;   // Each makes a difference that Match::checkSettings sees.
  Strings badValues;  // Well-formed, but to be refused.
  Strings nonsense;   // Missing values, words for numbers, and numbers that fit no int.
};

// In the order of the rubric.
const std::vector<Feature>& features();
const Feature& featureFor(const std::string& task);

// "rule normal" or "rule misere": the one that the game does not start with.
const std::string& otherRule();

// The examples of all the features that work.
Strings workingExamples();

// The working examples of other settings that `setting` should leave alone, or the reverse.
Strings undisturbedBy(const std::string& setting);
Strings notDisturbing(const std::string& setting);

// Whether a setting that works is lost after every other, which is then its own fault.
bool isFleeting(const std::string& setting);

// Each ends the test as not judged, unless the settings work, or unless this one is not fleeting.
void dependOnSettings(const Strings& settings);
void dependOnLasting(const std::string& setting);

}  // namespace nim
