// Opens what earlier releases stored, with today's code.
#include <nlohmann/json.hpp>

#include "tests/end_to_end/browser.h"
#include "tests/end_to_end/workplace.h"

namespace parlor {
namespace {

using Json = nlohmann::json;

// Each value of `stored` that `now` has lost or changed. A new field or flag is no loss.
Strings losses(const Json& stored, const Json& now) {
  Strings lost;
  for (const Json& step : Json::diff(stored, now)) {
    const Json::json_pointer path(step["path"]);
    const bool mayGrow = stored.at(path.parent_pointer()).is_object() ||
                         path.parent_pointer().to_string() == "/policy_review";
    if (step["op"] != "add" || !mayGrow) lost.push_back(step.dump());
  }
  return lost;
}

// Parlor's own parser is not used: what it dropped would be missing on both sides.
void expectKept(const Files& stored, const fs::path& folder) {
  ASSERT_FALSE(stored.empty());
  const auto nameAndScore = [](const std::string& text) {
    return text.substr(0, text.find("\n\n"));
  };
  for (const auto& [name, text] : stored) {
    const std::string now = readFile(folder / name);
    if (name.ends_with(".json")) {
      EXPECT_EQ(losses(Json::parse(text), Json::parse(now)), Strings()) << name;
    } else {
      EXPECT_EQ(nameAndScore(now), nameAndScore(text)) << name;
    }
  }
}

// Release 1.0.0.
class Release : public Workplace {
 protected:
  Release() { write(readFolder(kitPath("tests/release/testdata"))); }

  // The changes are the heading of Forty-Two's task `score`, and that Eve waits for a sign-off.
  std::string oldGrades() const {
    const std::string grades =
        replaceAll(read("grades/grades.csv"), "100,F,graded", "100,open,graded");
    return replaceAll(grades, "asking,score", "asking,task_score");
  }
};

TEST_F(Release, ItsGradesComeBackFromTheirPolicy) {
  Files stored = readFolder(here() / "grades/students");
  // The release wrongly listed the owner's id among a partner's.
  stored["zoe/results.json"] = replaceAll(stored["zoe/results.json"], R"("ada@example.edu",)", "");
  stored["eve/feedback.txt"] = replaceAll(stored["eve/feedback.txt"], ", grade F", " so far");
  const std::string grades = oldGrades();
  for (int run = 0; run < 2; ++run) {
    succeed("parlor report grades");
    EXPECT_EQ(read("grades/grades.csv"), grades);
    expectKept(stored, here() / "grades/students");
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

// The release that brought evidence.json and the marking page.
class MarkedRelease : public Workplace {
 protected:
  MarkedRelease() {
    write(readFolder(kitPath("tests/release/testdata/marked")));
    succeed("tar xzf grades.tar.gz");
  }
};

TEST_F(MarkedRelease, ItsGradesComeBackFromTheirEvidenceAndSheet) {
  const Files stored = readFolder(here() / "grades/students");
  const std::string grades = read("grades/grades.csv");
  succeed("parlor report grades");
  EXPECT_EQ(read("grades/grades.csv"), grades);
  expectKept(stored, here() / "grades/students");
  EXPECT_HOLDS(read("grades/students/ben/feedback.txt"), "forty_two.c:2: =Say \"why\", please");
  EXPECT_HOLDS(succeed("parlor replay grades dev"), "as when it was graded");
}

TEST_F(MarkedRelease, ItsMarkersKeepTheirShares) {
  const Files stored = readFolder(here() / "grades/marking");
  EXPECT_HOLDS(succeed("parlor mark grades --among kim,raj,ann"), "ann.html: 2 uploads");
  expectKept(stored, here() / "grades/marking");
}

TEST_F(MarkedRelease, AMarkersUnsavedWorkIsStillInTheirBrowser) {
  REQUIRE_BROWSER();
  succeed("parlor mark grades --among ann,raj");
  Browser browser(here() / "downloads");
  browser.open(here() / "grades/marking/ann.html");  // In Firefox each file has its own storage.
  browser.read(cat("Object.assign(localStorage, ", read("browser.json"), ')'));
  browser.open(here() / "grades/marking/ann.html");
  EXPECT_EQ(browser.read("document.querySelector('#work .comment').innerText"),
            "Name this number; it is used twice (-2.5)");
  EXPECT_EQ(browser.read("document.getElementById('unsaved').innerText"),
            "Not yet saved to a file");

  // Today's page saves a sheet that means what the release's did.
  browser.type("s");
  succeed("cp browser.csv grades/policy/marks/ann.csv; parlor report grades");
  EXPECT_EQ(resultOf("dev", "grades").score, 60 - 2.5);
  const Files expected = readFolder(here() / "grades/students");
  succeed(
      "for i in $(seq 300); do [ -e downloads/ann.csv ] || sleep 0.1; done\n"
      "mv downloads/ann.csv grades/policy/marks; parlor report grades");
  EXPECT_TRUE(readFolder(here() / "grades/students") == expected);
  EXPECT_EQ(browser.complaints(), "");
}

TEST_F(MarkedRelease, UploadsFromItsHandoutGetTheSameGrades) {
  succeed("mkdir class; mv starter-folder.tar.gz forty_two-submission.tar.gz class");
  succeed("parlor grade forty_two class --class --out out");
  EXPECT_EQ(read("out/grades.csv"), read("uploads.csv"));
  // The handout's own files are not taken for the student's work.
  EXPECT_EQ(resultOf("starter-folder").submissionHash,
            resultOf("forty_two-submission").submissionHash);
}

TEST_F(MarkedRelease, AFolderFromItsHandoutWorksInTodaysHandout) {
  succeed("parlor handout forty_two handout; mkdir old; tar -C old -xzf starter-folder.tar.gz");
  succeed("cp -r \"$(dirname \"$(find old -name .manifest)\")\"/. handout/starter/forty_two");
  EXPECT_FALSE(contains(shell("handout/check").output, "Warning"));
  succeed("handout/submit; mv handout/*.tar.gz ada.tar.gz");
  succeed("parlor grade forty_two ada.tar.gz --one --out out");
  const Strings stored = split(splitLines(read("uploads.csv")).at(1), ',');
  EXPECT_EQ(cat(resultOf("ada").score), stored.at(1));
}

}  // namespace
}  // namespace parlor
