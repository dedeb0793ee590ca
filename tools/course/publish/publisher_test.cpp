#include "tools/course/publish/publisher.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <random>

namespace parlor {
namespace {

const RunRecord kWholeClass = {.exercise = "maze", .classHash = "whole"};
const std::string kRoster =
    "student,name,alias,group\nada,Ada Example,0042,Heron\nben,Ben Example,,Heron\ncleo,Cleo "
    "Example,,\ndev,Dev Example,,\n";
const std::string kHeader = "student,task,points,reason\n";

HandIn handIn(const std::string& student, double fraction, const std::string& time = "") {
  return {{.student = student, .submittedAt = time},
          {.tests = {{"walls", {{"Holds", fraction}, {"Stands", 1}}}}}};
}

// A folder of grades, and the commands on it.
class Course {
 public:
  void setPolicy(const Files& files) const { writeFolder(folder_.path() / "policy", files); }

  std::string grade(const std::vector<HandIn>& handIns, bool neverLower = false) const {
    return scores(publisher(neverLower).publishClass(handIns, kWholeClass));
  }

  std::string report() const { return scores(publisher().publishAgain()); }

  Publisher publisher(bool neverLower = false) const {
    return {exercise, folder_.path(), {.neverLower = neverLower}};
  }

  Exercise exercise = {.rubric = {.name = "maze",
                                  .tasks = {{.id = "walls", .points = 10},
                                            {.id = "ideas", .points = 5, .manual = true}}}};

  Files earlier() const { return readFolder(folder_.path() / "earlier"); }
  Files students() const { return readFolder(folder_.path() / "students"); }

 private:
  static std::string scores(const Published& published) {
    Strings parts;
    for (const Result& result : published.results)
      parts.push_back(cat(result.who.student, '=', result.score));
    return join(parts, " ");
  }

  TemporaryFolder folder_;
};

TEST(KeptScore, FollowsTheRubricsPointsAndLetsMarkersCount) {
  Course course;
  course.grade({handIn("ada", 1)});
  EXPECT_EQ(course.grade({handIn("ada", 0)}, true), "ada=10");
  EXPECT_TRUE(contains(course.earlier().at("ada/feedback.txt"), "10 of 15"));
  course.setPolicy({{"marks.csv", kHeader + "ada,adjust,-3,Untidy\nada,ideas,1,"}});
  EXPECT_EQ(course.report(), "ada=8");
  course.exercise.rubric.tasks[0].points = 4;
  EXPECT_EQ(course.grade({handIn("ada", 0)}, true), "ada=2");
  course.setPolicy({{"marks.csv", kHeader + "ada,walls,3,Copied from the board"}});
  EXPECT_EQ(course.report(), "ada=3");
  course.setPolicy({{"marks.csv", kHeader}});
  EXPECT_EQ(course.report(), "ada=4");
  EXPECT_EQ(course.grade({handIn("ada", 0)}), "ada=2");
}

TEST(KeptScore, HoldsAgainstALatePenaltyThatComesLater) {
  const Course course;
  const std::vector late = {handIn("ada", 1, "2026-03-10")};
  course.setPolicy({{"policy.yaml", "deadline: 2026-03-09\nlate: {percent_per_day: 20}"}});
  EXPECT_EQ(course.grade(late), "ada=7");
  course.setPolicy({{"policy.yaml", "deadline: 2026-03-08\nlate: {percent_per_day: 20}"}});
  EXPECT_EQ(course.grade(late, true), "ada=7");
  EXPECT_EQ(course.grade(late), "ada=4");
}

TEST(KeptScore, IsNotOneThatStillWaitedForItsPenalty) {
  const Course course;
  course.setPolicy({{"policy.yaml", "deadline: 2026-03-09\nlate: {percent_per_day: 20}"}});
  course.grade({handIn("ada", 1)});
  EXPECT_EQ(course.grade({handIn("ada", 1, "2026-03-10")}, true), "ada=7");
}

TEST(KeptScore, OutlastsTheUploadWithOrWithoutARoster) {
  for (const char* roster : {"student\n", "student,alias\nada,\nc7,cleo\n"}) {
    const Course course;
    course.setPolicy({{"roster.csv", roster}});
    course.grade({handIn("ada", 0), handIn("cleo", 1)});
    const std::string wanted = contains(roster, "c7") ? "ada=5 c7=10" : "ada=5 cleo=10";
    EXPECT_EQ(course.grade({handIn("ada", 0)}, true), wanted);
    EXPECT_EQ(course.report(), wanted);
  }
}

TEST(Publisher, FindsAStudentAsMarksDo) {
  const Course course;
  course.setPolicy({{"roster.csv", kRoster}});
  course.grade({handIn("ada", 0), handIn("cleo", 1)});
  for (const char* who : {"ADA", "42", "Example, Ada", "heron", "ben"}) {
    EXPECT_EQ(course.publisher().findResult(who).who.student, "ada") << who;
  }
  EXPECT_EQ(course.publisher().findResult("dev").status, Status::kMissing);
  EXPECT_THROW(course.publisher().findResult("zed"), UsageError);
}

// A class with a deadline, a voided test or not, and marks that never contradict each other.
struct Term {
  std::vector<HandIn> handIns;
  Strings marks;
  std::string settings = "deadline: 2026-03-09\nlate: {percent_per_day: 10}\n";

  Files policy() const {
    return {{"roster.csv", kRoster},
            {"policy.yaml", settings},
            {"marks.csv", kHeader + join(marks, "\n")}};
  }
};

Term anyTerm() {
  const auto maybe = [] { return *rc::gen::arbitrary<bool>(); };
  const auto number = [](int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
  };
  Term term;
  for (const char* student : {"ada", "ben", "cleo", "stranger"}) {
    if (maybe())
      term.handIns.push_back(handIn(student, number(0, 2) / 2.0, cat("2026-03-", number(8, 12))));
  }
  for (const char* who : {"ada", "Ben Example", "Heron", "dev"}) {
    for (const char* task : {"walls", "ideas", "adjust", "total"}) {
      if (number(1, 4) == 1)
        term.marks.push_back(cat(who, ',', task, ',', number(0, 5), ",For ", who));
    }
  }
  if (maybe()) term.settings += "void: [{task: walls, test: Stands}]\n";
  if (maybe()) term.settings += "require: [ideas]\n";
  return term;
}

RC_GTEST_PROP(Grade, AndReportAgreeHoweverOften, (bool neverLower)) {
  const Course course;
  for (const Term& term : {anyTerm(), anyTerm()}) {
    course.setPolicy(term.policy());
    const std::string graded = course.grade(term.handIns, neverLower);
    const Files written = course.students();
    RC_ASSERT(course.report() == graded && course.report() == graded);
    RC_ASSERT(course.students() == written);
  }
}

RC_GTEST_PROP(Grade, ComesBackWhenARowIsTakenAway, ()) {
  const Course course;
  const Term term = anyTerm();
  course.setPolicy(term.policy());
  course.grade(term.handIns);
  const Files written = course.students();
  course.setPolicy(anyTerm().policy());
  course.report();
  course.setPolicy(term.policy());
  course.report();
  RC_ASSERT(course.students() == written);
}

RC_GTEST_PROP(Grade, DoesNotDependOnAnyOrder, (unsigned seed)) {
  Term term = anyTerm();
  const auto scores = [&] {
    const Course course;
    course.setPolicy(term.policy());
    return course.grade(term.handIns);
  };
  const std::string first = scores();
  std::mt19937 chance(seed);
  std::ranges::shuffle(term.handIns, chance);
  std::ranges::shuffle(term.marks, chance);
  RC_ASSERT(scores() == first);
}

}  // namespace
}  // namespace parlor
