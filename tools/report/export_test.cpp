#include "tools/report/export.h"

#include <gtest/gtest.h>

#include "tools/base/encoding.h"
#include "tools/base/system.h"
#include "tools/intake/archive.h"

namespace parlor {
namespace {

std::string sample(const std::string& name) {
  return readFile(kitPath("tools/report/testdata") / (name + ".csv"));
}

Result scored(const Identity& who, double score, Status status = Status::kGraded) {
  return {.exercise = "nim", .who = who, .status = status, .score = score, .maxScore = 100};
}

class Export : public testing::Test {
 protected:
  // The filled file, or the message of a refusal.
  std::string fill(const std::string& book, const std::vector<Result>& results,
                   const std::string& column = "") {
    writeFile(folder / "book.csv", book);
    try {
      said = fillGradebook(results, folder / "book.csv", column, folder / "filled.csv");
    } catch (const UsageError& error) {
      return error.what();
    }
    EXPECT_EQ(readFile(folder / "book.csv"), book);
    return readFile(folder / "filled.csv");
  }

  TemporaryFolder temporary;
  fs::path folder = temporary.path();
  std::string said;
};

TEST_F(Export, ChangesOnlyTheGradeCellOfEachSystem) {
  const auto check = [&](const Identity& who, const char* from, const char* to) {
    const std::string book = sample(who.system);
    EXPECT_EQ(fill(book, {scored(who, 72.5)}), replaceAll(book, from, to));
    EXPECT_TRUE(contains(said, "1 grade, out of 20") && contains(said, "Zoë")) << said;
  };
  check({"101", "", "canvas"}, "9.00,,", "9.00,14.5,");
  check({"101", "", "moodle"}, "Submitted,,", "Submitted,14.5,");
  check({"ADA", "", "blackboard"}, "Needs Grading", "14.5");
  check({"900002", "Ada Example", "brightspace"}, "Ada,,", "Ada,14.5,");
}

TEST_F(Export, KeepsUtf16TabsAndLineEnds) {
  const auto saved = [](const std::string& csv) {
    return encodeText(
        {replaceAll(replaceAll(csv, ",", "\t"), "\n", "\r\n"), Encoding::kUtf16Little, true});
  };
  EXPECT_EQ(fill(saved(sample("blackboard")), {scored({"bo"}, 50)}),
            saved(replaceAll(sample("blackboard"), "5.00", "10")));
  EXPECT_TRUE(contains(said, "bo: 5.00 -> 10")) << said;
}

TEST_F(Export, ReadsFilesThatASpreadsheetHasTouched) {
  EXPECT_TRUE(contains(fill(replaceAll(sample("canvas"), "101", "101.0"), {scored({"101"}, 50)}),
                       "9.00,10,"));
  EXPECT_TRUE(contains(
      fill(replaceAll(sample("brightspace"), "MaxPoints", "Max Points"), {scored({"ada"}, 50)}),
      "Ada,10,"));
  EXPECT_EQ(fill("Nim (7),Section,ID,Student\n,A,101,Ada\n", {scored({"101"}, 50)}),
            "Nim (7),Section,ID,Student\n50,A,101,Ada\n");
}

TEST_F(Export, ReadsAGermanWorksheetAndWritesItsDecimalComma) {
  const std::string book =
      "ID,Vollständiger Name,Status,Bewertung,Bestwertung\n"
      "Teilnehmer/in101,Ada Example,Abgegeben,,\"10,00\"\n";
  const std::vector results = {scored({"101", "", "moodle"}, 75)};
  EXPECT_TRUE(contains(fill(book, results), "--column"));
  EXPECT_EQ(fill(book, results, "Bewertung"), replaceAll(book, ",,", ",\"7,5\","));
}

TEST_F(Export, LeavesErrorsTheExcusedAndGradesGivenWithoutAnUpload) {
  const std::string book = sample("canvas");
  EXPECT_EQ(fill(book, {scored({"ada"}, 50, Status::kError), scored({"bo"}, 0, Status::kMissing),
                        scored({"zoe"}, 90)}),
            book);
  EXPECT_EQ(fill(book, {scored({"ada"}, 0, Status::kMissing)}),
            replaceAll(book, "9.00,,", "9.00,0,"));
}

TEST_F(Export, CapsExtraCreditOnlyForMoodle) {
  const std::vector results = {scored({"101"}, 110)};
  EXPECT_TRUE(contains(fill(sample("canvas"), results), "9.00,22,"));
  EXPECT_TRUE(contains(fill(sample("moodle"), results), "Submitted,20,"));
}

TEST_F(Export, NeverGuessesBetweenStudents) {
  const std::string book = sample("canvas") + "\"Example, Ada\",104,900004,ada2,CS 1,,,\n";
  const Result anchor = scored({"zoe"}, 0);  // Excused, so that no cell changes for her.
  const std::vector<std::vector<Identity>> unsure = {
      {{"ada_example"}},
      {{"bo"}, {"900002"}},
      {{"102", "", "canvas"}, {"102~2", "", "canvas"}},
      {{"bo_sample"}, {"Sample, Bo"}},
      {{"x", "", "", {"ada", "bo"}}},
      {{"555", "Bo Sample", "canvas"}},
      {{"102", "", "moodle"}}};
  for (const std::vector<Identity>& students : unsure) {
    std::vector results = {anchor};
    for (const Identity& who : students) results.push_back(scored(who, 100));
    EXPECT_EQ(fill(book, results), book) << students[0].student;
    EXPECT_TRUE(contains(said, "NOT ENTERED")) << said;
  }
  EXPECT_EQ(fill(book, {scored({"bo_sample"}, 100)}), replaceAll(book, "5.00", "20"));
  EXPECT_TRUE(contains(said, "by name alone")) << said;
}

TEST_F(Export, DoesNotTakeAMoodleTeamForAParticipant) {
  const std::string book = sample("moodle");
  EXPECT_EQ(fill(book, {scored({"101", "Team Heron", "moodle"}, 100),
                        scored({"102", "Team Heron-Bo Sample", "moodle"}, 50)}),
            replaceAll(book, "5.00", "10"));
}

TEST_F(Export, TakesANamedColumnAndRefusesWhatIsUnclear) {
  const std::string book = sample("canvas");
  const std::vector results = {scored({"ada"}, 50)};
  EXPECT_EQ(fill(book, results, "animals"), replaceAll(book, "9.00", "5"));
  const std::map<std::string, std::string> refusals = {
      {replaceAll(book, "Animals", "Nim"), "More than one column"},
      {replaceAll(book, "Nim", "Go"), "No column is named like \"nim\""},
      {replaceAll(book, "20.00", "\"1,000\""), "not clearly a number"},
      {replaceAll(book, "ada", "eve"), "No graded student matches"},
      {"name,mark\nada,3\n", "download the gradebook"},
      {"", "download the gradebook"}};
  for (const auto& [file, message] : refusals) {
    EXPECT_TRUE(contains(fill(file, results), message)) << fill(file, results);
  }
}

TEST_F(Export, MoodleFeedbackGoesToEachParticipant) {
  writeFile(folder / "students/101/feedback.html", "page");
  said = writeMoodleFeedback({scored({"101", "Ada_Example", "moodle"}, 1), scored({"bo"}, 1),
                              scored({"103", "", "moodle"}, 0, Status::kError)},
                             folder, folder / "f.zip");
  EXPECT_EQ(readArchive(folder / "f.zip"),
            (Files{{"Participant_101_assignsubmission_file_/feedback.html", "page"}}));
  EXPECT_TRUE(contains(said, "  bo\n") && contains(said, "  103\n")) << said;
  EXPECT_THROW(writeMoodleFeedback({scored({"bo"}, 1)}, folder, folder / "f.zip"), UsageError);
}

TEST_F(Export, SimilarityLayoutHoldsOnlyTheStudentsOwnCode) {
  const Exercise exercise = {.starter = {{"a.cpp", "start"}, {"BUILD", ""}}};
  std::vector results = {scored({"ada"}, 1), scored({"bo"}, 1), scored({"partner"}, 1)};
  results[2].copiedFrom = "ada";
  const auto filesOf = [&](const Result& result) {
    if (result.who.student == "bo") return exercise.starter;
    return Files{{"a.cpp", "mine"}, {"lib/b.h", "more"}, {"README.md", "words"}};
  };
  writeSimilarityLayout(exercise, results, filesOf, folder);
  EXPECT_EQ(readFolder(folder), (Files{{"base/a.cpp", "start"},
                                       {"base.cpp", "start\n"},
                                       {"joined/ada.cpp", "mine\nmore\n"},
                                       {"submissions/ada/a.cpp", "mine"},
                                       {"submissions/ada/lib__b.h", "more"}}));
  EXPECT_THROW(writeSimilarityLayout(exercise, results, filesOf, folder), UsageError);
}

}  // namespace
}  // namespace parlor
