// Downloads of groups and of repositories, from grading to the gradebook.
#include "tests/end_to_end/workplace.h"
#include "tools/formats/archive.h"

namespace parlor {
namespace {

const std::string kWrong = "int main(void) { return 0; }\n";

class Downloads : public Workplace {
 protected:
  void SetUp() override {
    makeLab(0);
    right = read("lab/reference/sum.c");
  }

  std::string grade(const Files& download) const {
    writeArchive(here() / "download.zip", download);
    return succeed("parlor grade lab download.zip --out out");
  }

  std::string right;
};

TEST_F(Downloads, CanvasGroupsLeaveUnknownMembersAloneAndTakeFeedbackBack) {
  const std::string book =
      "Student,ID,SIS Login ID,Section,Sum (7)\nPoints Possible,,,,20\n\"Example, "
      "Ada\",101,ada,A,\n\"Sample, Bo\",102,bo,A,\n";
  write({{"book.csv", book}, {"out/policy/roster.csv", book}});
  grade({{"teamone_101_9917742_sum.c", right}});
  EXPECT_HOLDS(expectStatus(3, "parlor export out --gradebook book.csv --canvas-feedback back.zip"),
               "download is of groups");
  EXPECT_HOLDS(read("out/gradebook.csv"), "ada,A,20\n\"Sample, Bo\",102,bo,A,\n");
  EXPECT_HOLDS(readArchive(here() / "back.zip").at("teamone_101_9917742_sum.c"), "10 of 10");

  write({{"out/policy/roster.csv",
          "name,canvas_user_id,login_id,group_name\nAda Example,101,ada,Team One\nBo "
          "Sample,102,bo,Team One\n"}});
  succeed("parlor report out; parlor export out --gradebook book.csv");
  EXPECT_HOLDS(read("out/gradebook.csv"), "bo,A,20\n");
}

TEST_F(Downloads, BrightspaceGivesTheLastAttemptOfAStudentOrAGroup) {
  grade({{"11-88 - N0123456 - Ada Example- Mar 9, 2026 907 AM - sum.c", kWrong},
         {"11-88 - N0123456 - Ada Example- Mar 10, 2026 407 PM - sum.c", right},
         {"12-88 - A00123457_Bo_Sample_Mar 9, 2026 907 AM_sum.c", kWrong},
         {"12-88 - A00123457_Bo_Sample_Mar 10, 2026 407 PM_sum.c", right},
         {"13-88 - Group 1 - Cy Madeup - Mar 9, 2026 907 AM/sum.c", kWrong},
         {"13-88 - Group 1 - Di Fictive - Mar 10, 2026 407 PM/sum.c", right}});
  EXPECT_EQ(succeed("cut -d, -f1,2 out/grades.csv"), "student,score\n11,10\n12,10\n13,10\n");
  EXPECT_EQ(resultOf("11").who.aliases, Strings{"N0123456"});
  EXPECT_EQ(resultOf("12").who.name, "Bo Sample");
  EXPECT_EQ(resultOf("13").who.name, "Group 1");
}

TEST_F(Downloads, EveryMemberOfAMoodleTeamIsEntered) {
  const std::string book =
      "Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)\nParticipant 88,Ada "
      "Example,Heron,,20,-\n"
      "Participant 102,Bo Sample,Heron,,20,-\nParticipant 103,Cy Madeup,Crane,,20,-\n";
  write({{"book.csv", book}});
  grade({{"Heron_89_assignsubmission_file/sum.c", right},
         {"Crane_88_assignsubmission_file/sum.c", kWrong}});
  for (const char* first :
       {"true", "mkdir out/policy; cp book.csv out/policy/roster.csv; parlor report out"}) {
    succeed(cat(first, "; parlor export out --gradebook book.csv"));
    EXPECT_EQ(succeed("cut -d, -f4 out/gradebook.csv"), "Grade\n20\n20\n0.00\n") << first;
  }
}

TEST_F(Downloads, AWorksheetWithADraftOrALaterTimeIsNotFilledThere) {
  const std::string sheet =
      "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)\n"
      "Participant 11,Ada Example,Submitted,,10,8 March 2026\n"
      "Participant 12,Bo Sample,Submitted,,10,8 March 2026\n"
      "Participant 13,Cy Madeup,Submitted,,10,8 March 2026\n";
  write({{"out/policy/policy.yaml", "deadline: 2026-03-09\nlate: {percent_per_day: 10}"},
         {"out/policy/worksheet.csv", sheet},
         {"book.csv",
          replaceAll(replaceAll(sheet, "Sample,Submitted,,10,8", "Sample,Submitted,,10,11"),
                     "Madeup,Submitted", "Madeup,Draft (not submitted)")}});
  grade({{"Ada Example_11_assignsubmission_file/sum.c", right},
         {"Bo Sample_12_assignsubmission_file/sum.c", right},
         {"Cy Madeup_13_assignsubmission_file/sum.c", right}});
  expectStatus(3, "parlor export out --gradebook book.csv");
  EXPECT_EQ(succeed("cut -d, -f4 out/gradebook.csv"), "Grade\n10\n\n\n");
}

TEST_F(Downloads, NeitherAReportAloneNorAnAbsentSectionGivesAZero) {
  write({{"out/policy/roster.csv", "student,section\n101,A\n102,A\n103,B\n104,B\n"},
         {"late/bo_102_9010_report.pdf", "%PDF"}});
  grade({{"ada_101_9001_sum.c", right}, {"bo_102_9002_sum.c", right}});
  EXPECT_HOLDS(expectStatus(2, "parlor grade lab late/*.pdf --out out"), "stays");
  succeed("echo 'My note' >>out/grades.csv");
  grade({{"ada_101_9001_sum.c", right}, {"bo_102_9010_report.pdf", "%PDF"}});
  EXPECT_EQ(succeed("cut -d, -f4 out/grades.csv"), "grade\nA\nopen\nopen\nopen\n");
  EXPECT_HOLDS(read("out/earlier/grades.csv"), "My note");
}

TEST_F(Downloads, AWorksheetInAnotherLanguageIsARoster) {
  write({{"out/policy/roster.csv",
          "ID,Vollständiger Name,E-Mail-Adresse,Bewertung,Zuletzt geändert (Abgabe),Zuletzt "
          "geändert (Bewertung)\n"
          "Teilnehmer/in101,Ada Example,ada@example.edu,,-,-\nTeilnehmer/in102,Bo "
          "Sample,bo@example.edu,,-,-\n"}});
  EXPECT_HOLDS(grade({{"Ada Example_101_assignsubmission_file/sum.c", right}}),
               "2 students: 1 graded, 1 missing");
  EXPECT_EQ(resultOf("102").who.name, "Bo Sample");
}

TEST_F(Downloads, OfAnotherAssignmentAreNotExportedUntilSomeoneSaysSo) {
  write({{"book.csv", "Username,Sum [Total Pts: 10 Score] |7\nada,9\nben,9\n"}});
  EXPECT_FALSE(contains(grade({{"ada/sum.c", right}, {"ben/sum.c", right}}), "Open"));
  for (int run = 0; run < 2; ++run)
    EXPECT_HOLDS(grade({{"ada/maze.c", kWrong}, {"ben/maze.c", kWrong}}), "another assignment?");
  EXPECT_HOLDS(read("out/earlier/ada/feedback.txt"), "10 of 10");
  expectStatus(3, "parlor export out --gradebook book.csv");
  EXPECT_EQ(read("out/gradebook.csv"), read("book.csv"));
  succeed("parlor report out --right-download; parlor export out --gradebook book.csv");
  EXPECT_HOLDS(read("out/gradebook.csv"), "ada,0\nben,0\n");
}

TEST_F(Downloads, RepositoriesAreGradedAtEachStudentsDeadline) {
  write({{"wrong.c", kWrong},
         {"out/policy/policy.yaml",
          "deadline: 2026-03-09 17:00\ntime_zone: Europe/Berlin\nlate: {percent_per_day: 10}\n"},
         {"out/policy/extensions.csv", "student,days\nben,1\n"}});
  succeed(R"(commit() {
               git init -q class/$1; cp $2 class/$1/sum.c; echo '* export-ignore' >class/$1/.gitattributes; git -C class/$1 add .
               GIT_COMMITTER_DATE=$3 git -C class/$1 -c user.name=Example -c user.email=a@example.edu commit -qm Work
             }
             for s in ada ben; do commit $s wrong.c 2026-03-09T16:00:40Z; commit $s lab/reference/sum.c 2026-03-09T16:01:00Z; done
             commit cleo lab/starter/sum.c 2026-03-01T09:00:00Z
             { echo '// Name: Cleo'; cat lab/starter/sum.c; } >named.c; commit cleo named.c 2026-03-02T09:00:00Z
             commit cleo lab/reference/sum.c 2026-03-10T09:00:00Z
             parlor grade lab class --out out --at-deadline)");
  EXPECT_EQ(succeed("cut -d, -f1,2,5 out/grades.csv"),
            "student,score,status\nada,0,graded\nben,10,graded\ncleo,9,graded\n");
  EXPECT_HOLDS(join(resultOf("ada").repairs, ""), "after the deadline): 1 commit");
  EXPECT_HOLDS(succeed("echo ada,1 >>out/policy/extensions.csv; parlor report out"), "has moved");
  succeed("parlor grade lab class --out out");  // The folder remembers --at-deadline.
  EXPECT_EQ(succeed("cut -d, -f1,2,4 out/grades.csv"),
            "student,score,grade\nada,10,A\nben,10,A\ncleo,9,A\n");
}

}  // namespace
}  // namespace parlor
