#include "tests/yahtzee/referee/given.h"

#include <cstdint>
#include <set>

#include "tools/suite/suite.h"

namespace parlor::yahtzee {
namespace {

// FNV-1a of all but the white space.
uint64_t fingerprint(const std::string& text) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char c : join(splitWords(text), "")) hash = (hash ^ c) * 0x100000001b3;
  return hash;
}

// Files that an earlier starter had in other words. Uploads that were made from it still hold them.
const std::set<uint64_t> kGivenEarlier = {
    0x2aad9aa741997b61,  // README.md
    0x37c8dd8c07728e28,  // dicegroup.h
    0x71b76351f79f2d4f,  // grouproller.h
    0x848fd0c87d39a424,  // testunfreeze.cpp
};

// A task has not been begun if its files or words are as the starter has them.
const bool kTellsAttempts = tellAttemptsBy([](const std::string& task) {
  const Files files = {{"chance", "chance.cpp"},
                       {"full_house", "fullhouse.cpp"},
                       {"small_straight", "smallstraight.h"},
                       {"large_straight", "largestraight.h"},
                       {"own_tests", "testscoreentry.cpp"},
                       {"paperwork", "README.md"}};
  if (task == "possible_scores") return hasLiteralWith("possible");
  if (task == "final_score") return hasLiteralWith("final") || hasLiteralWith("total");
  return !files.contains(task) || isOwnWork(files.at(task));
});

}  // namespace

bool isOwnWork(const std::string& file) {
  if (!submittedFiles().contains(file)) return false;
  const uint64_t own = fingerprint(submittedFiles().at(file));
  const std::string given = starterFiles().contains(file) ? starterFiles().at(file) : "";
  return own != fingerprint(given) && !kGivenEarlier.contains(own);
}

}  // namespace parlor::yahtzee
