#include "aboveline.h"

AboveLine::AboveLine(int face, const std::string& name) : ScoreEntry(name), face_(face) {}

int AboveLine::calcScore(const DiceGroup& dice) const { return face_ * dice.count(face_); }
