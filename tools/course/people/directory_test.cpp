#include "tools/course/people/directory.h"

#include <gtest/gtest.h>

namespace parlor {
namespace {

using enum System;

const std::vector<Person> kClass = {
    {.ids = {"ada", "0042", "lovelace@example.edu"},
     .name = "Ada Example",
     .group = "Heron",
     .ownId = "101"},
    {.ids = {"bo", "77", "sample.b@example.edu"},
     .name = "Bo Sample",
     .group = "Heron",
     .ownId = "102"},
    {.ids = {"cy", "88"}, .name = "Cy Madeup", .group = "Wren", .ownId = "103"}};

// "RULE: PEOPLE", or "" if no rule decides.
std::string decision(const Directory& directory, const Identity& who) {
  const Directory::Match match = directory.match(who);
  std::string text = match.rule.empty() ? "" : cat(match.rule, ':');
  for (const size_t place : match.people) text += ' ' + directory.people()[place].ids[0];
  return text;
}

std::string inGradebook(System system, const Identity& who, std::vector<Person> people = kClass) {
  return decision(Directory(std::move(people), system), who);
}

std::string onRoster(const Identity& who, std::vector<Person> people = kClass) {
  for (Person& person : people) person.ownId.clear();
  return decision(Directory(std::move(people)), who);
}

TEST(Rule, OwnIdCountsOnlyInTheGradebookOfTheSameSystem) {
  EXPECT_EQ(inGradebook(kCanvas, {"101", "", kCanvas}), "own id: ada");
  EXPECT_EQ(inGradebook(kCanvas, {"101~2", "", kCanvas}), "own id: ada");
  EXPECT_EQ(inGradebook(kCanvas, {"101", "", kMoodle}), "");
}

TEST(Rule, OwnIdNeedsTheNameWhereTeamsAreNumberedToo) {
  EXPECT_EQ(inGradebook(kMoodle, {"101", "Heron-Ada Example", kMoodle}), "own id: ada");
  EXPECT_EQ(inGradebook(kMoodle, {"101", "Wren", kMoodle}), "group: cy");
}

TEST(Rule, IdIsFoundHoweverItIsSpelled) {
  for (const char* id : {"ADA", "42", "#0042", "42.0", "Lovelace@example.edu"})
    EXPECT_EQ(onRoster({id}), "id: ada") << id;
}

TEST(Rule, IdTakesTheClosestSpellingAndReportsADoubt) {
  const std::vector<Person> twins = {{{"42"}}, {{"0042"}}};
  EXPECT_EQ(onRoster({"0042"}, twins), "id: 0042");
  EXPECT_EQ(onRoster({"042"}, twins), "id: 42 0042");
}

TEST(Rule, IdOfOneSystemMeansNothingInAnothersGradebook) {
  EXPECT_EQ(onRoster({"77", "", kCanvas}), "id: bo");
  EXPECT_EQ(inGradebook(kBlackboard, {"77", "", kCanvas}), "");
  EXPECT_EQ(inGradebook(kCanvas, {"77", "", kBlackboard}), "id: bo");
}

TEST(Rule, IdThatOnlyNumbersTheUploadGivesWayToAKnownName) {
  EXPECT_EQ(onRoster({"77", "Bo Sample", kMoodle}), "id: bo");
  EXPECT_EQ(onRoster({"77", "Di Fictive", kMoodle}), "id: bo");
  EXPECT_EQ(onRoster({"77", "Ada Example", kMoodle}), "name: ada");
  EXPECT_EQ(onRoster({"77", "Wren", kBrightspace}), "group: cy");
}

TEST(Rule, AliasesThatDisagreeAreADoubt) {
  EXPECT_EQ(onRoster({.student = "x", .aliases = {"y", "77", "bo"}}), "alias: bo");
  EXPECT_EQ(onRoster({.student = "x", .aliases = {"88", "77"}}), "alias: bo cy");
}

TEST(Rule, AFolderMayBeNamedAfterAnOwnId) {
  EXPECT_EQ(inGradebook(kCanvas, {"102"}), "named after an own id: bo");
  EXPECT_EQ(inGradebook(kCanvas, {"102", "", kBlackboard}), "");
}

TEST(Rule, WhoIsNotInTheirSystemsGradebookGetsNoNamesakesRow) {
  EXPECT_EQ(inGradebook(kCanvas, {"999", "Ada Example", kCanvas}), "not in the gradebook:");
  EXPECT_EQ(inGradebook(kCanvas, {"999", "Heron", kCanvas}), "not in the gradebook:");
  EXPECT_EQ(inGradebook(kMoodle, {"999", "Heron", kMoodle}), "group: ada bo");
  EXPECT_EQ(inGradebook(kCanvas, {"999", "Ada Example", kMoodle}), "name: ada");
  EXPECT_EQ(inGradebook(kCanvas, {"999", "Di", kCanvas}, {{{"di"}, "Di"}}), "name: di");
}

TEST(Rule, NameIsFoundInAnyOrderAndSquashed) {
  for (const char* name : {"Éxample, Ada", "exampleada", "adaexample"})
    EXPECT_EQ(onRoster({"x", name}), "name: ada") << name;
  EXPECT_EQ(onRoster({"ada_example"}), "name: ada");
  EXPECT_EQ(onRoster({"x", "Di"}, {{{"1"}, "Di"}, {{"2"}, "Di"}}), "name: 1 2");
}

TEST(Rule, GroupIsFoundByTheUploadsNameOrItsRepositorys) {
  EXPECT_EQ(onRoster({"heron"}), "group: ada bo");
  EXPECT_EQ(onRoster({"x", "Heron"}), "group: ada bo");
  EXPECT_EQ(onRoster({.student = "lab3-heron", .aliases = {"heron"}}), "group: ada bo");
}

TEST(Rule, IdMayBeFreeTextUnlessItIsInternal) {
  EXPECT_EQ(onRoster({"lovelace"}), "id as free text: ada");
  EXPECT_EQ(onRoster({"bo_sample", "Di Fictive"}), "id as free text: bo");
  EXPECT_EQ(onRoster({"lovelace", "", kCanvas}), "");
}

TEST(Rule, TheFirstAliasThatMeansAnyoneCounts) {
  EXPECT_EQ(onRoster({.student = "x", .aliases = {"y", "sample.b", "lovelace"}}),
            "alias as free text: bo");
}

// In each case a rule and the next would decide differently.
TEST(Rules, ComeInOrder) {
  const std::vector<Person> crossed = {{.ids = {"1"}, .ownId = "2"}, {.ids = {"2"}, .ownId = "1"}};
  EXPECT_EQ(inGradebook(kBlackboard, {"1", "", kBlackboard}, crossed), "own id: 2");
  EXPECT_EQ(onRoster({.student = "ada", .aliases = {"bo"}}), "id: ada");
  EXPECT_EQ(inGradebook(kCanvas, {.student = "101", .aliases = {"bo"}}), "alias: bo");
  EXPECT_EQ(inGradebook(kCanvas, {"101", "Bo Sample"}), "named after an own id: ada");
  EXPECT_EQ(inGradebook(kCanvas, {"999", "Bo Sample", kCanvas}), "not in the gradebook:");
  EXPECT_EQ(onRoster({"x", "Wren"}, {{{"cy"}, "Cy", "Wren"}, {{"di"}, "Wren"}}), "name: di");
  EXPECT_EQ(onRoster({"lovelace", "Wren"}), "group: cy");
  EXPECT_EQ(onRoster({.student = "lovelace", .aliases = {"sample.b"}}), "id as free text: ada");
}

TEST(Rules, SayWhetherAnIdOrOnlyANameFits) {
  using By = Directory::Match::By;
  const Directory roster(kClass, kCanvas);
  EXPECT_EQ(roster.match({"ada"}).by, By::kId);
  EXPECT_EQ(roster.match({"x", "Ada Example"}).by, By::kName);
  EXPECT_EQ(roster.match({"lovelace"}).by, By::kName);
  EXPECT_EQ(roster.match({"heron"}).by, By::kGroup);
}

TEST(Download, IsOfGroupsIfMostKnownIdsHaveStrangeNames) {
  const Directory roster(kClass);
  const Identity team = {"ada", "teamone", kCanvas};
  const Identity alone = {"bo", "samplebo", kCanvas};
  const Identity ofAnotherSection = {"di", "teamthree", kCanvas};
  EXPECT_TRUE(roster.areOfGroups({team, alone, {"cy", "teamtwo", kCanvas}}));
  EXPECT_TRUE(roster.areOfGroups({team, ofAnotherSection}));
  EXPECT_FALSE(roster.areOfGroups({team, alone}));
  EXPECT_FALSE(roster.areOfGroups({{"ada", "teamone", kBlackboard}}));
}

}  // namespace
}  // namespace parlor
