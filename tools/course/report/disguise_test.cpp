#include "tools/course/report/disguise.h"

#include <gtest/gtest.h>

#include <random>

#include "tools/course/report/code_view.h"

namespace parlor {
namespace {

// What stands in [brackets] is to be hidden, and nothing else.
void expectHidden(const Disguise& disguise, const Strings& examples) {
  for (const std::string& example : examples) {
    std::string expected;
    for (const std::string& part : split(example, '[')) {
      const size_t end = part.find(']');
      expected += end == std::string::npos ? part : "▒▒▒" + part.substr(end + 1);
    }
    EXPECT_EQ(disguise.apply(replaceAll(replaceAll(example, "[", ""), "]", "")), expected);
  }
}

Disguise disguiseOf(const Identity& who) {
  Disguise disguise;
  disguise.hide(who);
  return disguise;
}

TEST(Disguise, HidesANameHoweverItIsJoined) {
  expectHidden(
      disguiseOf({"101", "Mira Quillon", System::kMoodle, {"20481234", "mq7@example.edu"}}),
      {"[MiraQuillon]Notes.txt", "[quillon]_sum", "[mquillon42]", "[QUILLON]_H", "[Quillon, Mira]",
       "[quillonsum]", "[miras] game", "Hi\\n[mira]", "s[20481234]", "[mq7]",
       "admiral miracle 101"});
  expectHidden(disguiseOf({"x", "Bjørn García-Müller"}),
               {"[García] too", "by [Garcia]", "[García]’s Nim", "[Garci\u0301a]", "[bjorn]",
                "[Mueller]", "[BJOERN]"});
  expectHidden(disguiseOf({"x", "Alan Chang"}), {"balance change changing"});
}

TEST(Disguise, HidesTheSquashedNamesOfCanvas) {
  const auto canvas = [](const char* name) { return disguiseOf({"48213", name, System::kCanvas}); };
  expectHidden(canvas("obriensean"), {"[Sean O'Brien]", "Mr [O’Brien]", "[sobrien]", "id [48213]"});
  expectHidden(canvas("liwei"), {"[Wei Li]", "Hi [Li]", "[wei]_sum", "list line weight"});
  expectHidden(canvas("garcialopezmaria"), {"[García]’s Nim", "[López]", "Hi [María]"});
  expectHidden(canvas("smithwill"), {"[Will Smith]", "It will end. Will it?", "[smith].c"});
  expectHidden(canvas("teamheron"), {"[Team Heron]", "the team", "[Heron] wins"});
}

TEST(Disguise, LeavesOrdinaryWordsAlone) {
  Disguise disguise = disguiseOf({"s1", "Max Long"});
  for (const char* name : {"Will Young", "Mark Price", "Ann Page", "Kim Tally"})
    disguise.hide(name);
  disguise.spare({{"a.c", "int tally;"}});
  expectHidden(
      disguise,
      {"long max = MAX_SIZE + s1;", "// Mark the page. Will it take a long time?", "\"Price: \"",
       "m_price", "young marks along", "tally", "Max", "\"Player name: %s\"", "Player name: Bob",
       "\"Name: \"", "Student::Student()", "// [Max Long]", "[max_long]", "[Will J. Young] wrote",
       "by [Will]", "[Mark]'s game", "// [Max]", "[wyoung]", "Hi [Kim Tally]"});
}

TEST(Disguise, HidesWhatSignsAWorkWhateverTheName) {
  expectHidden(disguiseOf({"x"}),
               {" * @author [Jo Bloggs]", "// Name: [jo bloggs]\nint a;", "/* Student ID: [77 ]*/",
                "Ask [jo.b@mail.example.org].", "/home/[jb7]/a.c:3", "C:\\Users\\[jb7]\\a.c"});
  expectHidden({}, {"// Name: Jo"});
}

TEST(Disguise, ReachesIdentifiers) {
  const Strings lines =
      highlightedLines("a.c", "long garcía_sum;", disguiseOf({"x", "Long García"}));
  EXPECT_EQ(lines, Strings{"<b>long</b> ▒▒▒_sum;"});
}

TEST(Disguise, NoSpellingOfANameShowsAndTheTextAroundItStays) {
  std::mt19937 random(1);
  const auto pick = [&](const Strings& all) { return all[random() % all.size()]; };
  const auto invent = [&] {
    return pick({"Zor", "Quib", "Vex"}) + pick({"an", "ul", "ev"}) + pick({"ka", "dro", "th"});
  };
  const auto respell = [&](std::string name) {
    const size_t way = random() % 4;
    for (char& c : name) c = way == 0 ? static_cast<char>(std::toupper(c)) : c;
    if (way == 1) return lowerCase(name);
    return way == 2 ? replaceAll(replaceAll(name, "a", "á"), "u", "u\u0308") : name;
  };
  for (int round = 0; round < 500; ++round) {
    const std::string given = invent();
    const std::string family = invent();
    const Disguise disguise =
        disguiseOf(round % 2 == 0 ? Identity{"7", cat(given, ' ', family)}
                                  : Identity{"7", lowerCase(family + given), System::kCanvas});
    const std::string joint = pick({"", " ", "_", "-", ".", ", "});
    const std::string first = respell(given);
    const std::string last = respell(family);
    const std::string name = pick({first + joint + last, last + joint + first, first, last});
    const std::string text = cat("It will add\n", pick({"", "my_", "get", "(", "/"}), name,
                                 pick({"", "'s", "’s", "42", "_sum", "Notes.txt"}), "\nthe price.");
    const std::string shown = disguise.apply(text);
    for (const char* part : {"zor", "quib", "vex"})
      EXPECT_FALSE(contains(lowerCase(shown), part)) << text << "\nbecame\n" << shown;
    EXPECT_TRUE(shown.starts_with("It will add\n") && shown.ends_with("\nthe price.")) << shown;
  }
}

}  // namespace
}  // namespace parlor
