#include "tools/mutate/noise.h"

#include <gtest/gtest.h>

namespace parlor {
namespace {

TEST(Noise, MarksTheStatementsThatPrint) {
  std::vector<NoisePlace> places;
  EXPECT_EQ(
      withPlacesMarked("a.cpp",
                       "void f() {\n  std::cout << \";\";\n  int out = 1 << 2;  // out << 1;\n}\n",
                       places),
      "void f() {\n  { NoisePlace noisePlace(0); std::cout << \";\"; }\n"
      "  int out = 1 << 2;  // out << 1;\n}\n");
  ASSERT_EQ(places.size(), 1);
  EXPECT_EQ(places[0].line, 2);
}

TEST(Noise, ChoosesEveryWordAndKeepsPromptsToQuestions) {
  const Phrases phrases = {.lines = {"<a> <b"},
                           .prompts = {"<a>?"},
                           .words = {{"a", {"<c>", "x"}}, {"c", {"x"}}},
                           .questions = {"move"}};
  const std::vector<NoisePlace> places = {{.statement = "out << board"},
                                          {.statement = "out << move"}};
  std::mt19937 chance;
  for (int round = 0; round < 100; ++round) {
    for (const Addition& it : someAdditions(phrases, places, chance))
      EXPECT_EQ(it.text, it.when == "beside" && it.place == 1 ? "x?" : "x <b\n");
  }
}

}  // namespace
}  // namespace parlor
