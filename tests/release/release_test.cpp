// Opens what release 1.0.0 stored, with today's code.
#include "tests/end_to_end/workplace.h"

namespace parlor {
namespace {

class Release : public Workplace {
 protected:
  Release() { write(readFolder(kitPath("tests/release/testdata"))); }

  // The name and score that each student reads, and every field that the release stored.
  Files reports() const {
    Files all;
    for (const auto& [name, text] : readFolder(here() / "grades/students")) {
      if (name.ends_with("feedback.txt")) all[name] = text.substr(0, text.find("\n\n"));
      if (!name.ends_with("results.json")) continue;
      Result result = resultFromJson(text);
      // The release wrongly listed the owner's ids among a partner's.
      std::erase_if(result.rosterAliases,
                    [&](auto& id) { return !contains(result.who.aliases, id); });
      result.group.clear();
      result.withheld.reset();
      all[name] = toJson(result);
    }
    return all;
  }

  // The one change is the heading of Forty-Two's task `score`.
  std::string oldGrades() const {
    return replaceAll(read("grades/grades.csv"), "asking,score", "asking,task_score");
  }
};

TEST_F(Release, ItsGradesComeBackFromTheirPolicy) {
  const Files before = reports();
  const std::string grades = oldGrades();
  for (int run = 0; run < 2; ++run) {
    succeed("parlor report grades");
    EXPECT_EQ(read("grades/grades.csv"), grades);
    EXPECT_EQ(reports(), before);
  }
  EXPECT_HOLDS(succeed("parlor replay grades 'Eve Example'"), "as when it was graded");
  succeed("parlor export grades --similarity code; test -e code/joined/ben.cpp");
}

TEST_F(Release, ItsClassGetsTheSameGradesAgain) {
  const std::string grades = oldGrades();
  succeed("parlor grade forty_two download --out grades --never-lower");
  EXPECT_EQ(read("grades/grades.csv"), grades);
}

TEST_F(Release, ItsOwnExerciseVerifiesAlike) {
  EXPECT_EQ(succeed("parlor verify words"), read("words.verified"));
}

TEST_F(Release, ItsArchiveIsGradedAndItsSavedGamesLoad) {
  EXPECT_HOLDS(succeed("parlor grade nim nim-submission.tar.gz"), "Score: 105 of 100");
  const std::string screen = succeed(
      "parlor handout nim nim; printf 'loadrules nim.rules\\nload nim.game\\n' | nim/demo/nim");
  EXPECT_HOLDS(screen, "B: ** 2\nC: ***** 5\nD: ****** 6\nAda King, your move");
}

TEST_F(Release, ItsCommandsHaveTheirFlags) {
  for (const std::string& line : splitLines(read("commands.txt"))) {
    const Strings words = splitWords(line);
    const Strings help =
        splitWords(replaceAll(succeed(cat("parlor ", words[0], " --help")), ",", " "));
    for (size_t i = 1; i < words.size(); ++i) EXPECT_TRUE(contains(help, words[i])) << line;
  }
}

}  // namespace
}  // namespace parlor
