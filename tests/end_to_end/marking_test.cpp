// Markers' sheets, and what the reports make of them.
#include "tests/end_to_end/workplace.h"

namespace parlor {
namespace {

const std::string kHeader = "student,task,points,reason,file,line\n";

class Marking : public Workplace {
 protected:
  void SetUp() override {
    makeLab(3);
    succeed(
        "echo '  - {id: ideas, title: Ideas, points: 5, manual: true}' >>lab/exercise.yaml; parlor "
        "grade lab class --out out");
  }
};

TEST_F(Marking, ACommentOnAReplacedUploadIsFlaggedAndNotShown) {
  write({{"out/policy/marks/ann.csv", kHeader + "s1,,,Say more,SUM.C,1\n"}});
  succeed("parlor report out");
  EXPECT_HOLDS(read("out/students/s1/feedback.txt"), "sum.c:1: Say more\n      | // Example 1");

  succeed("sed -i 1d class/s1/sum.c; parlor grade lab class --out out; parlor report out");
  EXPECT_FALSE(contains(read("out/students/s1/feedback.txt"), "Say more"));
  EXPECT_HOLDS(join(resultOf("s1").policyReview, ""), "has been replaced");
}

TEST_F(Marking, MistakesInSheetsNameTheirRows) {
  const std::map<std::string, std::string> mistakes = {
      {"s1,,,Why?,sun.c,1", "Did you mean \"sum.c\""},
      {"s1,,,Why?,sum.c,999", "has only"},
      {"s1,,,Why?,sum.c,", "number of a line"},
      {"s2,ideas,4,,,\ns2,ideas,5,,,", "another mark"}};
  for (const auto& [row, complaint] : mistakes) {
    write({{"out/policy/marks/ann.csv", kHeader + "s1,ideas,3,,,"},
           {"out/policy/marks/raj.csv", kHeader + row}});
    const std::string said = expectStatus(2, "parlor report out");
    EXPECT_HOLDS(said, complaint);
    EXPECT_HOLDS(said, "raj.csv, row 2");
  }
}

TEST_F(Marking, NotYetMarkedIsNotZero) {
  write({{"out/policy/marks.csv", kHeader + "s1,ideas,4,,,"},
         {"book.csv", "OrgDefinedId,Lab Points Grade,End-of-Line Indicator\ns1,,#\ns2,,#\n"}});
  const std::string said = succeed("parlor report out");
  EXPECT_HOLDS(said, "Of 15 points: median 10, mean 11.33");
  EXPECT_HOLDS(said, "s2, s3:\n    ideas is not marked yet");
  EXPECT_HOLDS(read("out/index.html"), "ideas is not marked yet");
  EXPECT_HOLDS(read("out/grades.csv"), "s1,14,15,A,graded,6,4,4\ns2,10,15,open,graded,6,4,\n");
  EXPECT_HOLDS(read("out/students/s2/feedback.txt"), "Score: 10 of 15 so far\n");
  EXPECT_HOLDS(expectStatus(3, "parlor export out --gradebook book.csv"), "ideas is not marked");
  EXPECT_HOLDS(read("out/gradebook.csv"), "s1,14,#\ns2,,#\n");
}

TEST_F(Marking, AMemberKeepsHerAnonymousIdAndOneWhoJoinsGetsTheMarks) {
  const std::string roster = "student,alias,group\ns1,,Heron\nzoe,z9,Heron\ns2,,\ns3,,\n";
  write({{"out/policy/roster.csv", roster}});
  succeed("parlor mark out --anonymous");
  const std::string row = cat(",ideas,4,", uploadTag(resultOf("s1").submissionHash), '\n');
  write({{"out/policy/marks/ann.csv",
          cat("student,task,points,upload\n", pseudonym("s1"), row, pseudonym("zoe"), row)},
         {"out/policy/roster.csv", roster + "new,,Heron\n"},
         {"class/z9/sum.c", read("class/s1/sum.c")}});
  succeed("parlor grade lab class --out out");
  EXPECT_EQ(cat(resultOf("z9").score, ' ', resultOf("new").score), "14 14");
  EXPECT_HOLDS(read("out/marking/all.html"), cat("\"student\":\"", pseudonym("zoe")));
}

TEST_F(Marking, AnUploadNamedAfterAGroupIsNoStudent) {
  write({{"out/policy/roster.csv", "student,group\nada,s1\nben,s1\ns2,\ns3,\n"}});
  EXPECT_HOLDS(succeed("parlor report out"), "4 students: 4 graded");
  EXPECT_HOLDS(succeed("parlor mark out"), "all.html: 3 uploads");
}

TEST_F(Marking, TheStaffPageShowsACrashAtItsLineAndWhatABadUploadHeld) {
  write({{"class/s1/sum.c", "int main(void) {\n  int* nowhere = 0;\n  return *nowhere;\n}\n"},
         {"class/s4/essay.pdf", "%PDF-1.4"}});
  succeed("parlor grade lab class --out out");
  EXPECT_HOLDS(read("out/students/s1/staff.html"),
               "*nowhere;</p><div class=\"note \">The program used a null pointer");
  EXPECT_HOLDS(read("out/students/s4/staff.html"), "essay.pdf (8 bytes)");
}

}  // namespace
}  // namespace parlor
