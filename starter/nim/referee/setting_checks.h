// What every setting must do. Programs usually do it in code that the settings share.
#pragma once

#include "starter/nim/referee/settings.h"

namespace nim {

using SettingCheck = void (*)(const Feature&);

void restartsTheGame(const Feature& feature);
void keepsOtherSettings(const Feature& feature);
void refusesBadValues(const Feature& feature);
void playsOnAfterABadValue(const Feature& feature);

// The features that work but fail `check`, if they are most of those that work: the sign of one
// fault in code that they share. Otherwise none.
Strings sharingAFault(SettingCheck check);

// Runs the check on the task's setting. Of those that share a fault, only the first pays.
void checkOnce(const std::string& task, SettingCheck check);

// Both checks of bad values.
void expectBadValuesRefused(const std::string& task);

// Each of three players in turn takes the last bean.
void expectTheLastTakerNamed(const Strings& settings, bool lastBeanWins);

}  // namespace nim
