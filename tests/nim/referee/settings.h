// The six settings, what each must do, and which of them work in the student's game.
#pragma once

#include "tests/nim/referee/habits.h"

namespace parlor::nim {

inline constexpr const char* kLongestName = "Alexandra Montgomery";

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

// Whether a setting that works is lost after every other, which is then its own fault.
bool isFleeting(const std::string& setting);

// Each ends the test as not judged, unless the settings work, or unless this one is not fleeting.
void dependOnSettings(const Strings& settings);
void dependOnLasting(const std::string& setting);

// What every setting must do. Programs usually do it in code that the settings share.
using SettingCheck = void (*)(const Feature&);
void restartsTheGame(const Feature& feature);
void keepsOtherSettings(const Feature& feature);
void refusesBadValues(const Feature& feature);
void playsOnAfterABadValue(const Feature& feature);

// The features that work but fail `check`, if they are most of those that work: the sign of one
// fault in code that they share. Otherwise none.
Strings sharingAFault(SettingCheck check);

// Whether most of the settings that work pass the check, or there are none. If not, the fault is
// paid for, and the other commands that may share it are spared.
bool mostSettingsPass(SettingCheck check);

// Runs the check on the task's setting. Of those that share a fault, only the first pays.
void checkOnce(const std::string& task, SettingCheck check);

// Both checks of bad values.
void expectBadValuesRefused(const std::string& task);

// Each of three players in turn takes the last bean.
void expectTheLastTakerNamed(const Strings& settings, bool lastBeanWins);

}  // namespace parlor::nim
