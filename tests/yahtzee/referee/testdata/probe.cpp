// Answers the hidden suite's questions about a student's classes. In grader_choices.h the suite
// defines one WITH_ macro for each class to be included. Queries, one a line:
//
//   chance 11222     calcScore; also fullhouse, smallstraight, largestraight or an entry's number
//   name 7, class 7  of that entry of the card; "" if there is no such entry
//   cup 5 r1 f0 u    a cup of 5's faces after these steps: roll all ones, freeze 0, unfreezeAll
#include <cxxabi.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <memory>
#include <string>
#include <typeinfo>
#include <vector>

// The includes above come first so that they can be precompiled.
#include "grader_choices.h"

#ifdef WITH_cupofdice
#include "cupofdice.h"
#endif
#ifdef WITH_chance
#include "chance.h"
#endif
#ifdef WITH_fullhouse
#include "fullhouse.h"
#endif
#ifdef WITH_smallstraight
#include "smallstraight.h"
#endif
#ifdef WITH_largestraight
#include "largestraight.h"
#endif
#ifdef WITH_scorecard
#include "scorecard.h"
#endif
#ifndef ONLY_cupofdice
#include "fixeddice.h"
#include "scoreentry.h"
#endif

namespace parlor_probe {

int nextFace = 1;

const char* nextWord() { return std::strtok(nullptr, " \n"); }

#ifndef ONLY_cupofdice
std::string scoreOf(const ScoreEntry& entry) {
  FixedDice dice{std::string(nextWord())};
  return std::to_string(entry.calcScore(dice));
}

// One object answers every query, as one object serves a whole game.
template <typename Class>
Class& theOne() {
  static Class* object = new Class;
  return *object;
}
#endif

#ifdef WITH_cupofdice
std::string cupAfterSteps() {
  CupOfDice cup(std::atoi(nextWord()));
  while (const char* step = nextWord()) {
    const int number = std::atoi(step + 1);
    if (*step == 'r') {
      nextFace = number;
      cup.roll();
    } else if (*step == 'f') {
      cup.freeze(number);
    } else {
      cup.unfreezeAll();
    }
  }
  std::string faces;
  for (int position = 0; position < static_cast<int>(cup.size()); position++) {
    faces += std::to_string(cup.value(position));
  }
  return faces;
}
#endif

#ifdef WITH_scorecard
std::string askCard(const std::string& what) {
  ScoreCard& card = theOne<ScoreCard>();
  if (what != "name" && what != "class") return scoreOf(card.entry(std::atoi(what.c_str())));
  const int number = std::atoi(nextWord());
  if (number > static_cast<int>(card.size())) return "";
  const ScoreEntry& entry = card.entry(number);
  if (what == "name") return std::string(entry.getName());
  return abi::__cxa_demangle(typeid(entry).name(), nullptr, nullptr, nullptr);
}
#endif

std::string answer(const std::string& what) {
#ifdef WITH_cupofdice
  if (what == "cup") return cupAfterSteps();
#endif
#ifdef WITH_chance
  if (what == "chance") return scoreOf(theOne<Chance>());
#endif
#ifdef WITH_fullhouse
  if (what == "fullhouse") return scoreOf(theOne<FullHouse>());
#endif
#ifdef WITH_smallstraight
  if (what == "smallstraight") return scoreOf(theOne<SmallStraight>());
#endif
#ifdef WITH_largestraight
  if (what == "largestraight") return scoreOf(theOne<LargeStraight>());
#endif
#ifdef WITH_scorecard
  return askCard(what);
#else
  return "";
#endif
}

}  // namespace parlor_probe

int rollDie() { return parlor_probe::nextFace; }

int main() {
  // A debug line left in calcScore would be printed 7776 times, so nothing else gets out.
  FILE* answers = fdopen(dup(STDOUT_FILENO), "w");
  close(STDOUT_FILENO);
  std::cerr.setstate(std::ios::failbit);
  std::clog.setstate(std::ios::failbit);
  char query[256];
  while (std::fgets(query, sizeof query, stdin)) {
    std::fprintf(answers, "@answer %s\n", parlor_probe::answer(std::strtok(query, " \n")).c_str());
    std::fflush(answers);
  }
}
