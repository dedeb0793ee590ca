#include "tools/course/export/export.h"

#include <gtest/gtest.h>

#include "tools/course/systems/systems.h"
#include "tools/engine/base/system.h"
#include "tools/formats/archive.h"
#include "tools/formats/encoding.h"

namespace parlor {
namespace {

std::string sample(const std::string& name) {
  return readFile(kitPath("tools/course/export/testdata") / (name + ".csv"));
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
      said = fillGradebook(results, folder / "book.csv", column, folder / "filled.csv").text;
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
    const std::string book = sample(traitsOf(who.system).name);
    EXPECT_EQ(fill(book, {scored(who, 72.5)}), replaceAll(book, from, to));
    EXPECT_TRUE(contains(said, "1 grade, out of 20") && contains(said, "Zoë")) << said;
  };
  check({"101", "", System::kCanvas}, "9.00,,", "9.00,14.5,");
  check({"101", "", System::kMoodle}, "Submitted,,", "Submitted,14.5,");
  check({"ADA", "", System::kBlackboard}, "Needs Grading", "14.5");
  check({"900002", "Ada Example", System::kBrightspace}, "Ada,,", "Ada,14.5,");
}

TEST_F(Export, KeepsUtf16TabsAndLineEnds) {
  const auto saved = [](const std::string& csv) {
    return encodeText({replaceAll(replaceAll(csv, ",", "\t"), "\n", "\r\n"), "UTF-16LE", true});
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
  const std::vector results = {scored({"101", "", System::kMoodle}, 75)};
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

TEST_F(Export, LeavesAnOpenGradeAlone) {
  std::vector results = {scored({"ada"}, 50), scored({"bo"}, 10)};
  for (Result& result : results) result.open = {"A reason."};
  EXPECT_EQ(fill(sample("canvas"), results), sample("canvas"));
}

TEST_F(Export, WritesAZeroThatMoodleTakesAndNoPointsAsAPercentage) {
  EXPECT_TRUE(contains(fill(sample("moodle"), {scored({"101"}, 0)}), "Submitted,0.00,"));
  for (const char* display : {"Percentage", "Letter", "Complete/Incomplete"}) {
    const std::string book = cat("Username,Nim [Total Pts: 20 ", display, "] |7\nada,\n");
    EXPECT_TRUE(contains(fill(book, {scored({"ada"}, 50)}), "display to Score")) << display;
  }
}

TEST_F(Export, CanvasFeedbackOpensAndShowsAGroupNoMembersScore) {
  std::vector<Result> results;
  for (const char* name : {"a_1_7_linkedlist.cpp", "b_2_8_report.pdf", "c_3_9_nim.cpp"}) {
    results.push_back(scored({.student = cat(results.size()), .uploadName = name}, 50));
    writeFolder(folder / "students" / results.back().who.student,
                {{"feedback.txt", "Score: 50"}, {"feedback.html", "page"}});
  }
  results.push_back(scored({"partner"}, 40));
  results[3].copiedFrom = "2";
  results[3].adjustments = {{-10, "Absent"}};
  said = writeCanvasFeedback({}, results, folder, folder / "f.zip");
  const Files zip = readArchive(folder / "f.zip");
  EXPECT_EQ(zip.size(), 2U);
  EXPECT_EQ(zip.at("a_1_7_feedback-linkedlist.cpp"), "Score: 50");
  EXPECT_FALSE(contains(zip.at("c_3_9_nim.cpp"), "50"));
  EXPECT_TRUE(contains(said, "could attach it to:\n  1\n")) << said;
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
      {{"102", "", System::kCanvas}, {"102~2", "", System::kCanvas}},
      {{"bo_sample"}, {"Sample, Bo"}},
      {{"x", "", System::kNone, {"ada", "bo"}}},
      {{"555", "Bo Sample", System::kCanvas}},
      {{"102", "", System::kMoodle}}};
  for (const std::vector<Identity>& students : unsure) {
    std::vector results = {anchor};
    for (const Identity& who : students) results.push_back(scored(who, 100));
    EXPECT_EQ(fill(book, results), book) << students[0].student;
    EXPECT_TRUE(contains(said, "NOT ENTERED")) << said;
  }
  EXPECT_EQ(fill(book, {scored({"bo_sample"}, 100)}), replaceAll(book, "5.00", "20"));
  EXPECT_TRUE(contains(said, "by name alone")) << said;
}

TEST_F(Export, KnowsAnIdThatHasLostItsLeadingZeros) {
  const std::string book = "Username,Nim [Total Pts: 100 Score] |7\n42,\n007,\n7,\n";
  EXPECT_EQ(fill(book, {scored({"0042"}, 1), scored({"007"}, 2), scored({"7"}, 3)}),
            "Username,Nim [Total Pts: 100 Score] |7\n42,1\n007,2\n7,3\n");
}

TEST_F(Export, DoesNotTakeAMoodleTeamForAParticipant) {
  const std::string book = sample("moodle");
  EXPECT_EQ(fill(book, {scored({"101", "Team Heron", System::kMoodle}, 100),
                        scored({"102", "Team Heron-Bo Sample", System::kMoodle}, 50)}),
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
  said = writeMoodleFeedback({scored({"101", "Ada_Example", System::kMoodle}, 1), scored({"bo"}, 1),
                              scored({"103", "", System::kMoodle}, 0, Status::kError)},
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
