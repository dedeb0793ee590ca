#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "tools/course/policy/grade_class.h"
#include "tools/engine/base/system.h"
#include "tools/engine/model/grade.h"

namespace parlor {
namespace {

using Results = std::vector<HandIn>;

const Rubric kRubric = {.name = "maze",
                        .tasks = {{.id = "walls", .title = "Solid walls", .points = 60},
                                  {.id = "doors", .points = 40},
                                  {.id = "ideas", .points = 5, .extraCredit = true, .manual = true},
                                  {.id = "sign_off", .manual = true}}};

const std::string kLate =
    "deadline: 2026-03-09 23:59\nlate: {grace_minutes: 15, percent_per_day: 10, most_percent: 25, "
    "zero_after_days: 5}\n";

// Worth 80: all of walls, and half of doors.
HandIn graded(const Identity& who) {
  return {who,
          {.tests = {{"walls", {{"Holds", 1}}}, {"doors", {{"Opens", 1}, {"ShutsAgain/0", 0}}}}}};
}

HandIn at(const std::string& time) { return graded({.student = "ada", .submittedAt = time}); }

Policy policyOf(const Files& files) {
  const TemporaryFolder folder;
  writeFolder(folder.path(), files);
  return readPolicy(folder.path(), kRubric);
}

std::vector<Result> applied(const Files& files, const Results& results, bool wholeClass = true) {
  return gradeClass(policyOf(files), kRubric, {.handIns = results, .isWhole = wholeClass});
}

std::string scores(const Files& files, const Results& results, bool wholeClass = true) {
  Strings parts;
  for (const Result& result : applied(files, results, wholeClass)) {
    parts.push_back(cat(result.who.student, '=',
                        result.status == Status::kMissing ? "missing" : cat(result.score),
                        result.policyReview.empty() ? "" : "?"));
  }
  return join(parts, " ");
}

// With a policy.yaml alone, for work that Ada handed in at `time`.
std::string scoreAt(const std::string& time, const std::string& settings = kLate) {
  return scores({{"policy.yaml", settings}}, {at(time)});
}

TEST(Policy, AnAbsentFolderChangesNothing) {
  const TemporaryFolder folder;
  const auto results = gradeClass(readPolicy(folder.path() / "absent", kRubric), kRubric,
                                  {{graded({"ben"}), graded({"ada"})}});
  EXPECT_EQ(results[0].who.student, "ada");
  EXPECT_EQ(results[0].score, 80);
  EXPECT_EQ(results[0].grade, "B");
}

TEST(Lateness, CountsDaysThatHaveBegun) {
  EXPECT_EQ(scoreAt("2026-03-10T00:14:59"), "ada=80");
  EXPECT_EQ(scoreAt("2026-03-10T00:15:00"), "ada=70");
  EXPECT_EQ(scoreAt("2026-03-10T23:59:59"), "ada=70");
  EXPECT_EQ(scoreAt("2026-03-11T00:00:00"), "ada=60");
  EXPECT_EQ(scoreAt("2026-03-14T23:59:00"), "ada=55");
  EXPECT_EQ(scoreAt("2026-03-15T00:00:00"), "ada=0");
  EXPECT_EQ(scoreAt(""), "ada=80?");
  const Result late = applied({{"policy.yaml", kLate}}, {at("2026-03-11T03:04:00")})[0];
  EXPECT_EQ(late.adjustments.at(0).reason,
            "Handed in 1 day 3 hours 5 minutes late: 20% of the full score is taken off.");
  const char* hourly = "deadline: 9 March 2026\nlate: {percent_per_hour: 5%, percent_of: earned}";
  EXPECT_EQ(scoreAt("2026-03-10T01:30:00", hourly), "ada=72");
  EXPECT_EQ(scoreAt("2026-03-10T01:30:00", "deadline: 2026-03-09"), "ada=80?");
}

TEST(Lateness, FollowsTheCoursesClocks) {
  const std::string berlin = kLate + "time_zone: Europe/Berlin";
  EXPECT_EQ(scoreAt("2026-03-09T15:59:00-07:00", berlin), "ada=80");
  EXPECT_EQ(scoreAt("2026-03-09T16:30:00-07:00", berlin), "ada=70");
  // 1 November has 25 hours in New York, and is still one day.
  const std::string newYork =
      "deadline: 2026-10-31\ntime_zone: America/New_York\nlate: {percent_per_day: 10}";
  EXPECT_EQ(scoreAt("2026-11-01T23:30:00-05:00", newYork), "ada=70");
}

TEST(Lateness, TakesExtensions) {
  const auto with = [](const std::string& sheet) {
    return scores({{"policy.yaml", kLate}, {"extensions.csv", sheet}}, {at("2026-03-11T20:00:00")});
  };
  EXPECT_EQ(with("student,days\nada,2"), "ada=80");
  EXPECT_EQ(with("student;hours\nADA;47,5"), "ada=80");
  EXPECT_EQ(with("student,deadline\nada,11 Mar 2026"), "ada=80");
  EXPECT_EQ(with("student,submitted\nada,2026-03-09 12:00"), "ada=80");
  EXPECT_EQ(with("student,days\nada,1"), "ada=70");
}

TEST(Lateness, CanvasSaysOnlyThatItWasLate) {
  const Results results = {graded({.student = "1", .system = System::kCanvas}),
                           graded({.student = "2", .system = System::kCanvas, .markedLate = true})};
  const std::string assuming = "late: {percent_per_day: 10, days_if_untimed: 1}";
  EXPECT_EQ(scores({{"policy.yaml", kLate}}, results), "1=80 2=80?");
  EXPECT_EQ(scores({{"policy.yaml", assuming}}, results), "1=80 2=70");
  EXPECT_EQ(scores({{"policy.yaml", assuming}, {"extensions.csv", "id,days\n2,1"}}, results),
            "1=80 2=80?");
  EXPECT_EQ(scores({{"policy.yaml", kLate}, {"extensions.csv", "id,submitted\n2,2026-03-11 8:00"}},
                   results),
            "1=80 2=60");
}

TEST(Lateness, LaterNeverScoresMore) {
  const Policy policy = policyOf({{"policy.yaml", kLate}});
  EXPECT_TRUE(rc::check([&] {
    const auto time = [] {
      return cat("2026-03-", *rc::gen::inRange(10, 20), 'T', *rc::gen::inRange(10, 24), ":00");
    };
    Results handIns = {at(time()), at(time())};
    handIns[1].who.student = "ben";
    const auto results = gradeClass(policy, kRubric, {handIns});
    RC_ASSERT(results[0].who.submittedAt > results[1].who.submittedAt ||
              results[0].score >= results[1].score);
  }));
}

TEST(Roster, FindsTheMissingAndTheStrangers) {
  const Files files = {
      {"roster.csv",
       "Name,Email,ID\nAda Example,ada@example.edu,0041\nBen Example,ben@example.edu,0042\n"}};
  EXPECT_EQ(scores(files, {graded({"ada"}), graded({"zed"})}), "0042=missing ada=80 zed=80?");
  EXPECT_EQ(scores(files, {graded({"41"})}, false), "41=80");
  const Identity ada = applied(files, {graded({"Example, Ada"})})[1].who;
  EXPECT_EQ(ada.name, "Ada Example");
  EXPECT_EQ(ada.aliases, (Strings{"0041", "ada@example.edu"}));
}

TEST(Roster, MayBeAGradebook) {
  const Files canvas = {
      {"roster.csv",
       "Student,ID,SIS Login ID,Section\n    Points Possible,,,\n\"Example, "
       "Ada\",48213,ada,A\n\"Example, Ben\",48214,ben,A\n\"Student, Test\",9,x,A\n"}};
  EXPECT_EQ(scores(canvas, {graded({"48213", "exampleada", System::kCanvas})}),
            "48213=80 48214=missing");
  const Files moodle = {
      {"roster.csv",
       "Identifier,Full name,Last modified (grade)\nParticipant 5531,Ada Example,-\n"}};
  EXPECT_EQ(scores(moodle, {graded({"5531", "Participant", System::kMoodle})}, false), "5531=80?");
}

TEST(Roster, MatchesByNameWhereIdsAreTheSystemsOwn) {
  const Files files = {
      {"roster.csv", "id,first name,last name\n7,Zoë,Van Example\n8,Ben,Example\n9,Ben,Example\n"}};
  EXPECT_EQ(scores(files, {graded({"8", "Zoe van Example", System::kMoodle})}),
            "8=80 8~2=missing 9=missing");
  EXPECT_EQ(scores(files, {graded({"1", "vanexamplezoë", System::kCanvas})}),
            "1=80 8=missing 9=missing");
  EXPECT_EQ(scores(files, {graded({"1", "Ben Example", System::kBrightspace})}, false), "1=80?");
}

TEST(Roster, AGroupSharesOneUpload) {
  Files files = {{"roster.csv", "student,group\nada,Team Heron\nben,Team Heron\ncleo,Owl\n"},
                 {"marks.csv", "student,task,points\nteam heron,ideas,2\nben,ideas,4\n"},
                 {"policy.yaml", kLate}};
  const Results results = {at("2026-03-10T12:00:00")};
  EXPECT_EQ(scores(files, results), "ada=72 ben=74? cleo=missing");
  EXPECT_EQ(applied(files, results)[1].copiedFrom, "ada");
  files["extensions.csv"] = "student,days\nben,1";
  EXPECT_EQ(scores(files, results), "ada=82 ben=84? cleo=missing");
  files.erase("extensions.csv");
  files.erase("policy.yaml");
  EXPECT_EQ(scores(files, {graded({"88", "Team Heron", System::kMoodle})}),
            "88=82 ada=82 ben=84 cleo=missing");
}

TEST(Marks, SetATaskTheTotalOrABonus) {
  const auto with = [](const std::string& rows) {
    return scores({{"marks.csv", "student,task,points,reason\n" + rows}, {"policy.yaml", kLate}},
                  {at("2026-03-10T12:00:00")});
  };
  EXPECT_EQ(with("ada,ideas,\"2,5\"\nada,doors,,"), "ada=72.5");
  EXPECT_EQ(with("ada,Solid walls,50%,Thin"), "ada=40");
  EXPECT_EQ(with("ada,adjust,+3,Found a typo\nada,adjust,-1,Untidy"), "ada=72");
  EXPECT_EQ(with("ada,adjust,3,Typo\nada,adjust,3,Typo\n---,---\n# A comment"), "ada=73");
  EXPECT_EQ(with("ａｄａ,ideas,１．５"), "ada=71.5");
  EXPECT_EQ(with("ada,total,95,Agreed\nada,ideas,5"), "ada=95");
}

TEST(Marks, GiveEveryReasonForOneMark) {
  const Files files = {
      {"marks.csv",
       "student,task,points,reason\nada,ideas,2,Neat\nada,ideas,2,Bold\nada,ideas,2,Neat"}};
  EXPECT_EQ(applied(files, {graded({"ada"})})[0].tasks[2].note, "Neat\nBold");
}

TEST(Marks, GoByTheSheetsDecimalMark) {
  const Files files = {
      {"marks.csv", "student,task,points,reason\nada,total,\"1,000\",Ill\nben,ideas,\"2,5\","}};
  EXPECT_EQ(scores(files, {graded({"ada"}), graded({"ben"})}), "ada=1 ben=82.5");
}

TEST(Marks, ARequiredSignOffHoldsTheScoreBack) {
  const Results results = {graded({"ada"}), graded({"ben"}), graded({"cleo"}), graded({"dev"})};
  EXPECT_EQ(
      scores({{"policy.yaml", "require: sign_off"},
              {"marks.csv",
               "student,task,points,reason\nada,sign_off,yes\nben,sign_off,no\ndev,total,50,Ill"}},
             results),
      "ada=80 ben=0? cleo=0? dev=50");
}

// Whose grades are open, once `ideas` is marked for all.
std::string openOf(Files files, const Results& handIns) {
  files["marks/all.csv"] = "student,task,points\n*,ideas,0";
  Strings open;
  for (const Result& result : applied(files, handIns)) {
    if (!result.open.empty()) open.push_back(result.who.student);
  }
  return join(open, " ");
}

TEST(OpenGrade, WaitsForAMarkUnlessATotalIsGiven) {
  const Results two = {graded({"ada"}), graded({"ben"})};
  const auto results =
      applied({{"marks.csv", "student,task,points,reason\nada,total,9,Oral"}}, two);
  EXPECT_TRUE(results[0].open.empty());
  EXPECT_TRUE(results[1].open.at(0).starts_with("ideas is not marked"));
  EXPECT_EQ(openOf({}, two), "");
  EXPECT_EQ(openOf({{"policy.yaml", "require: sign_off"},
                    {"marks.csv", "student,task,points\nada,sign_off,yes"}},
                   two),
            "ben");
  EXPECT_EQ(scores({{"marks.csv", "student,task,points\n*,ideas,1\nben,ideas,4"},
                    {"roster.csv", "student\nada\nben\ncleo"}},
                   two),
            "ada=81 ben=84 cleo=missing");
}

TEST(OpenGrade, WaitsForATimeOnlyUnderAPenalty) {
  const Results results = {at("2026-03-09T10:00:00"), graded({"ben"}),
                           graded({.student = "1", .system = System::kCanvas}),
                           graded({.student = "2", .system = System::kCanvas, .markedLate = true})};
  EXPECT_EQ(openOf({{"policy.yaml", "deadline: 2026-03-09"}}, results), "");
  EXPECT_EQ(openOf({{"policy.yaml", kLate}}, results), "2 ben");
  const Files given = {
      {"policy.yaml", kLate},
      {"extensions.csv", "student,submitted\n*,2026-03-10 9:00\nben,2026-03-11 9:00"}};
  EXPECT_EQ(openOf(given, results), "");
  EXPECT_EQ(scores(given, results), "1=80 2=70 ada=80 ben=60");
  EXPECT_EQ(
      openOf({{"policy.yaml", kLate}, {"extensions.csv", "student,submitted\n*,2026-03-09 9:00"}},
             results),
      "2");
}

TEST(OpenGrade, WaitsForAPersonWhereTheTestsCannotTell) {
  HandIn ada = graded({"ada"});
  ada.evidence.tests["doors"][0].undecided = true;
  EXPECT_EQ(openOf({}, {ada}), "ada");
  EXPECT_EQ(openOf({{"marks.csv", "student,task,points,reason\nada,doors,9,Seen"}}, {ada}), "");
  EXPECT_EQ(openOf({{"policy.yaml", "void: [{task: doors, test: Opens}]"}}, {ada}), "");
}

TEST(OpenGrade, NobodyIsMissingWhileAnUploadIsNobodys) {
  const Results results = {graded({"ada"}), graded({"xx_gamer"})};
  EXPECT_EQ(openOf({{"roster.csv", "student\nada\nben"}}, results), "ben");
  EXPECT_EQ(openOf({{"roster.csv", "student,alias\nada,\nben,xx_gamer\ncleo,"}}, results), "");
  EXPECT_EQ(
      openOf({{"roster.csv", "student,role\nada,\nben,\nxx_gamer,TA\nprof,teacher"}}, results), "");
}

TEST(Roster, AGroupIsNotAlwaysATeam) {
  HandIn other = graded({"ben"});
  other.evidence.submissionHash = "other";
  for (const std::string none : {"-", "n/a", "None", "?"}) {
    EXPECT_EQ(scores({{"roster.csv", cat("student,group\nada,", none, "\nben,", none, "\ncleo,")}},
                     {graded({"ada"})}),
              "ada=80 ben=missing cleo=missing");
  }
  const std::string rows = "\nada,Tue\nben,Tue\ncleo,Tue";
  EXPECT_EQ(scores({{"roster.csv", "student,section" + rows}}, {graded({"ada"}), other}),
            "ada=80 ben=80 cleo=missing");
  EXPECT_EQ(openOf({{"roster.csv", "student,group" + rows}}, {graded({"ada"}), other}), "cleo");
  EXPECT_EQ(scores({{"roster.csv", "student,group" + rows}},
                   {graded({.student = "ada", .partners = {"ben"}})}),
            "ada=80 ben=80 cleo=80?");
}

TEST(Roster, MoodlesWorksheetGivesTimesExtensionsAndDrafts) {
  const std::string late = ",\"Wednesday, 11 March 2026, 5:00 PM\",-\n";
  const Files files = {
      {"policy.yaml", kLate},
      {"roster.csv",
       cat("Identifier,Full name,Status,Last modified (submission),Last modified (grade)\n",
           "Participant 1,Ada Example,Submitted for grading - 1 day 17 hours late", late,
           "Participant 2,Ben Example,\"Submitted for grading - Extension granted until: Tuesday, "
           "10 March 2026, 11:59 PM\"",
           late, "Participant 3,Cy Example,Draft (not submitted)", late)}};
  const Results results = {graded({"1", "Ada Example", System::kMoodle}),
                           graded({"2", "Ben Example", System::kMoodle}),
                           graded({"3", "Cy Example", System::kMoodle})};
  EXPECT_EQ(scores(files, results), "1=60 2=70 3=80?");
  EXPECT_EQ(openOf(files, results), "3");
  // Ada's number is that of another assignment, and the download lacks Ben.
  EXPECT_EQ(openOf(files, {graded({"71", "Ada Example", System::kMoodle})}), "2 71");
  const std::string german =
      "ID;Name;Status;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)\n"
      "Teilnehmer/in1;Ada Example;Abgegeben;Mittwoch, 11. März 2026, 17:00;-\n"
      "Teilnehmer/in2;Ben Example;Abgegeben - Verlängert bis: 10. März 2026, 23:59;"
      "miércoles, 11 de marzo de 2026, 17:00;-\n"
      "Teilnehmer/in3;Cy Example;Entwurf (nicht abgegeben);-;-\n";
  EXPECT_EQ(scores({{"policy.yaml", kLate}, {"roster.csv", german}}, results), "1=60 2=70 3=80?");
}

TEST(Sheets, CountOnlyTheirRowsForThisAssignmentAndNameTheRest) {
  const Files files = {
      {"policy.yaml", kLate},
      {"extensions.csv", "student,assignment,days\nada,lab 9,5\nada,,1"},
      {"marks.csv",
       "assignment,student,task,points,reason,room\nlab 9,zed,roof,99,\nMAZE,ada,ideas,2,,12"},
      {"list.pdf", ""}};
  EXPECT_EQ(scores(files, {at("2026-03-11T12:00:00")}), "ada=72");
  const std::string notes = join(policyOf(files).notes, "\n");
  for (const char* part : {"\"lab 9\"", "\"room\"", "list.pdf"})
    EXPECT_TRUE(contains(notes, part)) << notes;
}

TEST(Marks, ACommentNeedsNeitherPointsNorALine) {
  for (const char* sheet :
       {"student,task,points,reason\nada,,,See me", "student,comment\nada,See me",
        "student,task,points,reason\nada,ideas,,See me",
        "student,task,points,reason\nada,sign_off,no,See me"})
    EXPECT_EQ(applied({{"marks.csv", sheet}}, {graded({"ada"})})[0].comments.at(0).text, "See me");
}

TEST(MarkLog, TheNewestRowOfAnIdHoldsInWhicheverSheet) {
  const std::string header = "student,task,points,reason,id,at\n";
  const Strings rows = {"ada,adjust,-4,Untidy,a,2026-03-10T10:00:00.5Z",
                        "ada,,,,a,2026-03-10T10:00:01Z", "ada,ideas,1,,b,2026-03-10T10:00:00.010Z",
                        "ada,ideas,3,,b,2026-03-10T11:00:00.020+01:00"};
  EXPECT_TRUE(rc::check([&] {
    Files files;
    for (const std::string& row : rows) {
      for (int copies = *rc::gen::inRange(1, 3); copies > 0; --copies) {
        const std::string name =
            *rc::gen::element<std::string>("marks.csv", "marks/ann.csv", "marks/ann (1).csv");
        files[name] = files[name].empty() ? header + row : cat(files[name], '\n', row);
      }
    }
    RC_ASSERT(scores(files, {graded({"ada"})}) == "ada=83");
  }));
}

TEST(MarkLog, AMemberGetsEachRowAboutTheGroupsUploadThatTheyLack) {
  const Files files = {
      {"roster.csv", "student,group\nada,Heron\nben,Heron\ncleo,Heron"},
      {"marks/ann.csv",
       "student,task,points,reason,upload,id,at,saved 1\nada,adjust,-2,Untidy,u,a,5,\n"
       "ada,ideas,3,,u,b,5,\nben,ideas,4,,u,b,7,\ncleo,,,,u,a,9,\nada,adjust,-5,Absent,,c,5,\n"
       "left,ideas,1,,u,b,5,"}};
  EXPECT_EQ(scores(files, {graded({"ada"})}), "ada=76 ben=82? cleo=84?");
}

TEST(MarkLog, TwoMarkersWhoDisagreeLeaveOneGradeOpen) {
  const Files files = {{"marks/ann.csv", "student,task,points\nada,ideas,1\nben,ideas,2"},
                       {"marks/raj.csv", "student,task,points\nada,ideas,3\nben,ideas,2"}};
  EXPECT_EQ(openOf(files, {graded({"ada"}), graded({"ben"})}), "ada");
}

TEST(MarkLog, TheListsPointsHoldWhateverTheSheetsSay) {
  const auto with = [](const std::string& points) {
    return scores(
        {{"marks.csv",
          "student,task,points,reason\nada,adjust,-4,Magic numbers\nben,,,magic  numbers"},
         {"comments.csv", "comment,points\nMagic numbers," + points}},
        {graded({"ada"}), graded({"ben"})});
  };
  EXPECT_EQ(with("-1"), "ada=79 ben=79");
  EXPECT_EQ(with("1"), "ada=79 ben=79");
  EXPECT_EQ(with("+1"), "ada=81 ben=81");
  EXPECT_EQ(with("0"), "ada=80 ben=80");
  EXPECT_EQ(with(""), "ada=76 ben=80");
}

TEST(Void, TakesATestOutOfTheMean) {
  for (const char* item :
       {"{task: doors, test: ShutsAgain}", "{task: doors, test: shuts again/0}", "{task: doors}"}) {
    EXPECT_EQ(scores({{"policy.yaml", cat("void: [", item, "]")}}, {graded({"ada"})}), "ada=100");
  }
  EXPECT_EQ(scores({{"policy.yaml", "void: [{task: doors, test: Opens}]"}}, {graded({"ada"})}),
            "ada=60");
}

TEST(Policy, AMistakeNamesItsPlace) {
  const std::string header = "student,task,points,reason\n";
  const std::vector<std::pair<Files, std::string>> cases = {
      {{{"marks.csv", header + "\nadda,ideas,1"}},
       "marks.csv, row 3: \"adda\" is no student or group of this class. Did you mean \"ada\"?"},
      {{{"marks.csv", header + "ada,idea,1"}},
       "row 2: \"idea\" is not a task of maze. Did you mean \"ideas\"?"},
      {{{"marks.csv", header + "ada,total,\"1,000\",Ill"}}, "row 2: \"1,000\" could be 1 or 1000"},
      {{{"marks.csv", header + "ada,ideas,6"}}, "row 2: ideas takes 0 to 5 points"},
      {{{"marks.csv", header + "ada,ideas,3,5"}}, "row 2: the reason is just \"5\""},
      {{{"marks.csv", header + "ada,ideas,3,5,Good"}}, "row 2: it has more cells"},
      {{{"marks.csv", header + "ada,walls,1"}},
       "row 2: a change to what the tests gave needs a reason"},
      {{{"marks.csv", header + "ada,ideas,1\nada,ideas,2"}},
       "row 3: \"ada\" already has another mark"},
      {{{"marks.csv", header + "ada,sign_off,0"}, {"policy.yaml", "require: sign_off"}},
       "write yes or no"},
      {{{"marks.csv", "ada,ideas,1"}}, "row 1: the header row needs a column called student"},
      {{{"extensions.csv", ""}}, "row 1: the header row needs"},
      {{{"marks.ods", ""}}, "Save it as marks.csv"},
      {{{"ann.csv", header + "ada,ideas,1"}}, "ann.csv is not read. It holds marks"},
      {{{"marks.csv", header}, {"marks (1).csv", header}}, "(1).csv is not read"},
      {{{"marks/ann.csv", "student,task,points,upload\nada,ideas,1,u0123456789"}},
       "ann.csv seems to be for another assignment"},
      {{{"extension.csv", ""}}, "Save it as extensions.csv"},
      {{{"extensions.csv", "student,days\nada,1"}}, "row 2: policy.yaml has no \"deadline:\""},
      {{{"extensions.csv", "student,until\nada,3/11/2026"}, {"policy.yaml", kLate}}, "date_order"},
      {{{"roster.csv", "id,name\n1,Ada\n01,Ben"}}, "row 3: \"01\" is also in row 2"},
      {{{"policy.yaml", "void:\n  - {task: doors, test: Open}"}},
       "policy.yaml:2: doors has no test \"Open\". Did you mean \"Opens\"?"},
      {{{"policy.yaml", "time_zone: EST"}}, "policy.yaml:1: \"EST\" is not a time zone"},
      {{{"policy.yaml", "late: {percent_per_day: 10}"}}, "needs a \"deadline:\""},
      {{{"policy.yaml", kLate}}, "time_zone: America/New_York"}};
  for (const auto& [files, expected] : cases) {
    try {
      applied(files, {at("2026-03-09T12:00:00-07:00")});
      ADD_FAILURE() << "No error: " << expected;
    } catch (const UsageError& error) {
      EXPECT_TRUE(contains(error.what(), expected)) << error.what();
    }
  }
  EXPECT_EQ(scores({{"marks.csv", header + "ben,ideas,1"}}, {graded({"ada"})}, false), "ada=80");
}

}  // namespace
}  // namespace parlor
