// Trouble with the machine or the download costs no student a mark, and no instructor a file.
#include "tests/end_to_end/workplace.h"

namespace parlor {
namespace {

class Mishaps : public Workplace {
 protected:
  void SetUp() override {
    succeed(
        "parlor new lab; mkdir -p class/{ada,ben}; for s in ada ben; do cp lab/reference/sum.c "
        "class/$s; done");
  }
};

TEST_F(Mishaps, ALowUlimitIsNamedAndNotRemembered) {
  for (const std::string limit : {"-s 2048", "-f 1024"}) {
    const Outcome outcome = shell(cat("ulimit ", limit, "; parlor grade lab class --out out"));
    EXPECT_FALSE(outcome.succeeded());
    EXPECT_HOLDS(outcome.output, "ulimit " + limit.substr(0, 2));
  }
  succeed("parlor grade lab class --out out");
  EXPECT_EQ(resultOf("ada").score, 10);
}

TEST_F(Mishaps, ACacheThatAPowerCutLeftEmptyIsMadeAgain) {
  succeed(
      "parlor grade lab class --out out; find out/.parlor/cache -type f -exec truncate -s 0 {} +\n"
      "echo >>class/ada/sum.c; parlor grade lab class --out out");
  EXPECT_EQ(resultOf("ada").score, 10);
}

TEST_F(Mishaps, AFullDiskIsNamedAndKeepsTheEarlierGrades) {
  if (!shell("unshare --mount true").succeeded())
    GTEST_SKIP() << "Only root can make a small disk.";
  succeed("parlor grade lab class --out out; echo '// New' >>class/ada/sum.c");
  for (const char* size : {"4k", "24k"}) {
    const Outcome outcome = shell(cat("unshare --mount sh -c 'mount -t tmpfs -o size=", size,
                                      " none $TMPDIR && parlor grade lab class --out out'"));
    EXPECT_FALSE(outcome.succeeded());
    EXPECT_TRUE(contains(outcome.output, "is full") || contains(outcome.output, "No space left"))
        << outcome.output;
    EXPECT_EQ(resultOf("ada").score, 10);
  }
}

TEST_F(Mishaps, ExportLeavesGradesThatAreOlderThanThePolicyOrTheTests) {
  const std::string command = "parlor export out --gradebook book.csv";
  write({{"book.csv", "Username,Sum [Total Pts: 10 Score] |7\nada,1\nben,2\n"}});
  succeed("parlor grade lab class --out out; " + command);
  write({{"out/policy/marks.csv", "student,task,points,reason\nada,adjust,-1,Late\n"}});
  EXPECT_HOLDS(expectStatus(3, command), "Run `parlor report`");
  EXPECT_HOLDS(read("out/gradebook.csv"), "ada,1\nben,10\n");
  succeed("parlor report out; " + command);
  EXPECT_HOLDS(expectStatus(3, "rm lab/cases/edges/large.*; " + command), "tests have changed");
  EXPECT_EQ(read("out/gradebook.csv"), read("book.csv"));
}

TEST_F(Mishaps, NoPathThatAUserNamesLosesAnything) {
  write({{"book.csv", "Username,Sum [Total Pts: 10 Score] |7\nada,\n"}, {"mine.zip", "mine"}});
  succeed("parlor grade lab class --out out");
  const Files before = readFolder(here());
  for (const char* command :
       {"export out --gradebook book.csv --out lab/exercise.yaml",
        "export out --gradebook book.csv --out out/grades.csv",
        "export out --canvas-feedback mine.zip", "export out --gradescope book.csv",
        "export out --similarity class", "gradescope lab --out mine.zip", "package mine.zip",
        "handout lab mine", "new class", "grade lab class --out class",
        "grade lab class --out class/ada", "grade lab class --out class/ada/grades"}) {
    expectStatus(2, cat("parlor ", command));
    EXPECT_TRUE(readFolder(here()) == before) << command;
  }
}

TEST_F(Mishaps, GradesAndPolicyAreClosedHoweverTheirFoldersCameToBe) {
  EXPECT_EQ(
      succeed(R"(umask 022; mkdir -p a/policy b rules; touch b/notes; echo student >rules/roster.csv
                       parlor grade lab class --out a >log 2>&1
                       parlor grade lab class --out b --policy rules >log 2>&1
                       find a b rules -type d ! -perm -o=x -prune -o -type f -perm -o=r -print)"),
      "b/notes\n");
}

TEST_F(Mishaps, AStudentCannotPassForTheMachine) {
  write({{"class/ada/sum.c", "#error gcc: fatal error: Killed signal terminated program cc1\n"}});
  succeed("parlor grade lab class --out out");
  EXPECT_EQ(resultOf("ada").status, Status::kGraded);
}

TEST_F(Mishaps, AnInstructorsOwnFilesStay) {
  write({{"course/students/ada/feedback.txt", "mine"}});
  EXPECT_HOLDS(expectStatus(2, "parlor grade lab class --out course"), "did not write");
  succeed(
      "parlor install prefix; echo mine >prefix/share/parlor/tests/notes; parlor install prefix");
  EXPECT_EQ(read("prefix/share/parlor/tests/notes"), "mine\n");
}

TEST_F(Mishaps, ADownloadThatWasCutShortIsNoStudent) {
  EXPECT_HOLDS(
      expectStatus(2, "tar cz -C class . | head -c 200 >all.tgz; parlor grade lab all.tgz"),
      "download it again");
}

TEST_F(Mishaps, ArchivesOfOneNameAreToldApartAndAWorseUploadKeepsTheBetterResult) {
  succeed(
      "for s in ada ben; do tar czf class/$s/lab-submission.tar.gz -C class/$s sum.c\n"
      "parlor grade lab class/$s/lab-submission.tar.gz --out out; done\n"
      "mkdir -p late/ada; cp lab/starter/sum.c late/ada; parlor grade lab late/ada --out out");
  EXPECT_EQ(resultOf("ben").score, 10);
  EXPECT_HOLDS(read("out/earlier/ada/feedback.txt"), "10 of 10");
}

TEST_F(Mishaps, APolicyThatIsPassedOverIsNamed) {
  EXPECT_HOLDS(succeed("mkdir rules; parlor grade lab class --out out --policy rules\n"
                       "mkdir out/policy; parlor report out"),
               "out/policy is NOT used");
  EXPECT_HOLDS(expectStatus(2, "echo student,days >out/extensions.csv; parlor report out"),
               "extensions.csv is not read");
}

TEST_F(Mishaps, YamlAliasesCannotExhaustMemory) {
  std::string aliases;
  for (int i = 0; i < 30000; ++i) aliases += "*a,";
  write(
      {{"lab/exercise.yaml", cat("a: &a ", std::string(200000, 'x'), "\nb: [", aliases, "*a]\n")}});
  EXPECT_HOLDS(expectStatus(2, "ulimit -v 1000000; parlor verify lab"), "too large");
}

}  // namespace
}  // namespace parlor
