#include "scoreentry.h"

ScoreEntry::ScoreEntry(const std::string& name) : name_(name) {}

void ScoreEntry::score(const DiceGroup& dice) { score_ = calcScore(dice); }

int ScoreEntry::getScore() const { return score_; }

bool ScoreEntry::isScored() const { return score_ != kNotScored; }

const std::string& ScoreEntry::getName() const { return name_; }
