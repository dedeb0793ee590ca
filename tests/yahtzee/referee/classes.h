// Asks a student's classes questions, and keeps a broken class from costing marks elsewhere.
// A class is named by its files: "fullhouse" for fullhouse.h and fullhouse.cpp.
#pragma once

#include "tools/suite/suite.h"

namespace parlor::yahtzee {

// The probe's answers (see testdata/probe.cpp). All the classes share one probe if it builds;
// otherwise each gets its own. Throws a Failure if the class is missing, broken or crashes.
Strings ask(const std::string& className, const Strings& queries);

// What calcScore gives for each of allRolls(). `subject` is the class, or for "scorecard" the
// number of an entry. Asks only once; throws as ask() does.
const Strings& scoresOf(const std::string& className, const std::string& subject);

// The same, for the class's own task. If it stops at a line that has cost an earlier class's task,
// it is asked again without the sanitizers.
Strings scoresToJudge(const std::string& className, const std::string& subject);

// Fails unless these are the scores of allRolls() in the entry.
void expectRightOnEveryRoll(const std::string& entry, const Strings& scores);

// The number of the card's entry with this name, as the probe sees the card; 0 if there is none.
int numberOnCard(std::string_view name);

// Fails unless CupOfDice::unfreezeAll works. Asks only once.
void expectRightCup();

// Files that make a straight, "small" or "large", which builds and always gives its points.
Files standInStraight(const std::string& size);

// Harmless files in place of each class that has a task of its own and would spoil other tasks: an
// entry that crashes or does not build, or a cup that is wrong.
const Files& standIns();

}  // namespace parlor::yahtzee
