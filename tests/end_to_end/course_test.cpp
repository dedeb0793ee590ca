// A term with the course of `parlor new --course`. The totals are worked out from docs/course.md.
#include "tests/end_to_end/workplace.h"

namespace parlor {
namespace {

class ACourse : public Workplace {
 protected:
  ACourse() { succeed("parlor new cs --course; sed -i /forty_two/d cs/course.yaml"); }

  // Their row of gradebook.csv, from lab1 on.
  std::string rowOf(const std::string& student) const {
    for (const std::string& line : splitLines(read("cs/grades/gradebook.csv"))) {
      const Strings cells = split(line, ',');
      if (cells[0] == student) return join({cells.begin() + 3, cells.end()}, ",");
    }
    return "none";
  }
};

TEST_F(ACourse, GoesFromDownloadsToAGradebook) {
  succeed("parlor course cs");
  EXPECT_EQ(rowOf("student"), "lab1,lab2,quiz,exam,labs,tests,total,grade,late_days_left");
  EXPECT_EQ(rowOf("ada"), "10,10,19,,100,95,97,A,3");
  EXPECT_EQ(rowOf("bo"), "10,9,15,,100,75,85,B,0");    // Two days late each time.
  EXPECT_EQ(rowOf("cy"), "8,10,EX,,100,,100,A,3");     // An extension, and a later section.
  EXPECT_EQ(rowOf("dee"), "EX,7.5,17,,75,85,81,B,3");  // Joined late, so nothing is dropped.
  EXPECT_EQ(rowOf("eli"), "8,0,9,,80,45,59,F,3");
  EXPECT_EQ(rowOf("fay") + rowOf("tutor"), "nonenone");
  const std::string standing = read("cs/grades/students/eli/standing.html");
  EXPECT_HOLDS(standing, "To get the grade D, you need 47.5% on the last assignment.");
  EXPECT_FALSE(contains(standing, "Example"));
  EXPECT_HOLDS(succeed("parlor course cs"), "Nothing is new");

  // An appeal on lab1 gives back the days that lab2 needs, whichever command hears of it.
  succeed("echo bo,lab1,2 >>cs/extensions.csv; parlor report cs/grades/lab1");
  EXPECT_EQ(rowOf("bo"), "10,10,15,,100,75,85,B,1");
  EXPECT_EQ(resultOf("bo", "cs/grades/lab2").score, 10);

  write({{"book.csv",
          "Student,ID,SIS Login ID,Section,Lab 1 (71),Quiz (72),Final (73)\nPoints "
          "Possible,,,,10,20,100\n\"Madeup, Cy\",3,cy,,,,\n"}});
  shell("parlor export cs/grades --gradebook book.csv --column Final --out filled.csv");
  EXPECT_HOLDS(read("filled.csv"), "cy,,8,EX,100");

  // A mended test is graded only by `parlor course`, and until then nothing is exported.
  succeed("rm cs/exercises/largest/cases/dice/last.in");
  EXPECT_HOLDS(expectStatus(3, "parlor export cs/grades --gradebook book.csv"),
               "Run `parlor course`");
  const std::string said = succeed("parlor course cs & parlor course cs; wait $!");
  EXPECT_FALSE(contains(said, "Grading lab1")) << said;
  EXPECT_EQ(rowOf("dee"), "EX,10,17,,100,85,91,A,3");
}

TEST_F(ACourse, NamesAMistakeAndWritesNothing) {
  const std::map<std::string, std::string> mistakes = {
      {"sed -i 's/category: labs, dead/category: lab, dead/' course.yaml", "course.yaml:11"},
      {"sed -i s/friday:/firday:/ course.yaml", "Did you mean \"friday\""},
      {"echo ada,quizz,3, >>marks.csv", "Did you mean \"quiz\""},
      {"echo adda,lab2,3 >>extensions.csv", "adda"},
      {"echo adda,exam,3, >>marks.csv", "adda"},
      {"cp -r downloads/lab2 'downloads/Lab2 (1)'", "two downloads"}};
  for (const auto& [edit, message] : mistakes) {
    EXPECT_HOLDS(
        expectStatus(2, cat("rm -rf try; cp -r cs try; cd try; ", edit, "; parlor course")),
        message);
    EXPECT_FALSE(fs::exists(here() / "try/grades")) << edit;
  }
}

TEST_F(ACourse, NeedsNoRosterAndTakesInAFolderOfGrades) {
  succeed(
      "cd cs; rm *.csv; sed -i 's/deadline: {.*/deadline: 2026-09-30/' course.yaml; mv "
      "downloads/lab1 ..;"
      "parlor grade exercises/sum ../lab1 --out ../old; mkdir ../old/policy grades;"
      "printf 'student,total,reason\\neli,5,Copied\\n' >../old/policy/marks.csv; mv ../old "
      "grades/lab1; parlor course");
  EXPECT_EQ(rowOf("eli"), "5,0,,,50,,50,F,3");
  EXPECT_EQ(rowOf("dee"), "0,7.5,,,75,,75,C,3");
}

TEST_F(ACourse, HasOneHandoutThatALaterOneLeavesWhole) {
  succeed(
      "sed -i 's/# visible: .three.*/visible: [three]/' cs/exercises/sum/exercise.yaml; cp "
      "cs/course.yaml all.yaml;"
      "sed -i 's/^  - name: lab2/&\\n    release: 2999-01-01/' cs/course.yaml; parlor handout cs "
      "first/work");
  EXPECT_HOLDS(expectStatus(1, "first/work/check"), "starter/sum/");
  EXPECT_HOLDS(expectStatus(2, "first/work/check lab2"), "no assignment");
  succeed(
      "cp cs/exercises/sum/reference/sum.c first/work/starter/sum; cp all.yaml cs/course.yaml; "
      "parlor handout cs second/work --practice");
  const std::string walked = expectStatus(1, "cp -r second/work first; first/work/check");
  EXPECT_HOLDS(walked, "Our sum.c");
  EXPECT_HOLDS(walked, "lab1 is done. Next is lab2.");
  EXPECT_HOLDS(walked, "./hint lab2 dice");
  EXPECT_HOLDS(succeed("first/work/submit"), "sum-submission.tar.gz");
  EXPECT_HOLDS(succeed("echo hlq | first/work/check --watch"), "[x] lab1");
  succeed(
      "cd first/work; ./check --reset lab1; cmp starter/sum/sum.c.old "
      "../../cs/exercises/sum/reference/sum.c");
  EXPECT_EQ(read("first/work/starter/sum/sum.c"), read("cs/exercises/sum/starter/sum.c"));

  succeed(
      "cp cs/exercises/largest/reference/largest.c cs/exercises/sum/starter/more.c; sed -i "
      "s/2026-09-25/2999-01-01/ cs/course.yaml");
  EXPECT_HOLDS(expectStatus(2, "parlor handout cs third"), "holds much of reference/largest.c");
}

}  // namespace
}  // namespace parlor
