// The hint of a failure must fit the mistake that caused it.
#include <gtest/gtest.h>

#include <string>

#include "tests/end_to_end/workplace.h"

namespace parlor {
namespace {

// Stages 1 and 2, in C and C++ alike. The words in capitals are filled in.
constexpr const char* kGame = R"(
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#ifdef __cplusplus
#include <iostream>
#endif
int main() {
  srand(time(NULL));
  for (int score = 0; score <= 42;) {
    printf("Your score is: %d\n", score);
    printf("Do you want to take another number [y or n]? ");
    READ
    int number = NUMBER;
    printf("You get the number: %d\n", number);
    score += number;
  }
})";

class Hints : public Workplace {
 protected:
  std::string feedback(const std::string& file, const std::string& read,
                       const std::string& number) {
    write({{"work/" + file, replaceAll(replaceAll(kGame, "READ", read), "NUMBER", number)}});
    return shell("parlor grade forty_two work --one; rm -r work").output;
  }
  std::string withRead(const std::string& file, const std::string& read) {
    return feedback(file, read, "rand() % 21 + 1");
  }
  std::string withNumber(const std::string& file, const std::string& number) {
    return feedback(file, R"(char c = 0; scanf(" %c", &c); if (c != 'y') break;)", number);
  }
};

constexpr const char* kNotALetter = "understands a number as the answer, but not a letter";

TEST_F(Hints, ALetterReadAsANumber) {
  EXPECT_HOLDS(withRead("forty_two.cpp", "int a = 0; std::cin >> a; if (a == 'n') break;"),
               kNotALetter);
  EXPECT_HOLDS(withRead("forty_two.c", R"(int a = 0; scanf("%d", &a); if (a != 'y') break;)"),
               kNotALetter);
  EXPECT_HOLDS(
      withRead("forty_two.cpp",
               "double a = 0; std::cin >> a; if (a == 'n') break; if (a != 'y') continue;"),
      kNotALetter);
}

TEST_F(Hints, AWrongConditionIsNotBlamedOnTheType) {
  const std::string text =
      withRead("forty_two.cpp", R"(std::string a; std::cin >> a; if (a != "ja") break;)");
  EXPECT_HOLDS(text, "Look at the condition that tests the answer");
  EXPECT_FALSE(contains(text, kNotALetter)) << text;
}

TEST_F(Hints, ADivisionThatIsAlwaysZero) {
  EXPECT_HOLDS(withNumber("forty_two.cpp", "rand() / RAND_MAX * 21 + 1"),
               "always 1. Look at the line that makes this number. Do you divide by RAND_MAX?");
  EXPECT_HOLDS(withNumber("forty_two.c", "21 * (rand() / RAND_MAX)"),
               "always 0. Look at the line that makes this number. Do you divide by RAND_MAX?");
  EXPECT_HOLDS(withNumber("forty_two.c", "(int)(rand() / (RAND_MAX + 1.0)) * 21 + 1"),
               "Do you divide by RAND_MAX?");
}

TEST_F(Hints, OtherCausesOfOneNumberAreNotBlamedOnADivision) {
  EXPECT_HOLDS(withNumber("forty_two.c", "17"),
               "always 17. Look at the line that makes this number. Stage 1");
  EXPECT_HOLDS(withNumber("forty_two.c", "(srand(time(NULL)), rand() / (RAND_MAX + 1.0) * 21 + 1)"),
               "set the seed (the starting value, in srand) only once");
}

TEST_F(Hints, ACopiedGeneratorIsNotBlamedOnTheSeed) {
  write(
      {{"work/forty_two.cpp",
        "#include <ctime>\n#include <random>\nstd::mt19937 engine(std::time(nullptr));\n" +
            replaceAll(replaceAll(kGame, "READ", "char c = 0; std::cin >> c; if (c != 'y') break;"),
                       "NUMBER", "std::mt19937(engine)() % 21 + 1")}});
  const std::string text = shell("parlor grade forty_two work --one").output;
  EXPECT_HOLDS(text, "A copy of it gives the same numbers");
  EXPECT_FALSE(contains(text, "srand")) << text;
}

TEST_F(Hints, UndefinedBehaviourIsShownOnceWithItsLine) {
  const std::string text =
      withRead("forty_two.c", R"(char c[1]; scanf("%s", c); if (*c != 'y') break;)");
  EXPECT_HOLDS(text, "forty_two.c, line 13:");
  EXPECT_EQ(text.find("which `./play` shows"), text.rfind("which `./play` shows")) << text;
}

}  // namespace
}  // namespace parlor
