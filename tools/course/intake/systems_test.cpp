// What the course systems' downloads say, of a class and of one student alone.
#include "tools/course/intake/fixture_test.h"
#include "tools/engine/base/system.h"

namespace parlor {
namespace {

TEST_F(Intake, ReadsSakai) {
  const Download download =
      find(archive({{"Lab/Example, Ada(ada)/Submission attachment(s)/maze.cpp", kWork},
                    {"Lab/Example, Ada(ada)/Feedback Attachment(s)/maze.cpp", kOther},
                    {"Lab/Example, Ada(ada)/timestamp.txt", "20260309140731123"},
                    {"Lab/Ben(ben)/Submission attachment(s)/hw.zip", zipped(work_)},
                    {"Lab/Ben(ben)/timestamp.txt", "2026-03-09T15:00:00.5Z"},
                    {"Lab/Madeup, Cy(cy)/comments.txt", ""},
                    {"Lab/Fictive, Di(di)_Submission attachment(s)_maze.cpp", kWork},
                    {"Lab/Fictive, Di(di)_comments.txt", "Good"},
                    {"Lab/grades.csv", ""}}));
  ASSERT_EQ(students(download), (Strings{"ada", "ben", "di"}));
  EXPECT_EQ(download.uploads[0].who.name, "Example, Ada");
  EXPECT_EQ(download.uploads[0].who.submittedAt, "2026-03-09T14:07:31+00:00");
  EXPECT_EQ(download.uploads[1].who.submittedAt, "2026-03-09T15:00:00+00:00");
  for (const Upload& upload : download.uploads) EXPECT_EQ(load(upload).files, work_);
  EXPECT_TRUE(mentions(download.notes, "\"cy\""));

  const Download plain = find(folder({{"Ada (ada)/maze.cpp", kWork}, {"b (2)/maze.cpp", kWork}}));
  EXPECT_EQ(plain.uploads.at(0).who.aliases, Strings{"ada"});
  EXPECT_EQ(plain.uploads.at(1).who.aliases, Strings());
}

TEST_F(Intake, ReadsBlackboardInAnyLanguage) {
  for (const char* word : {"poging", "Versuch", "尝试"}) {
    const std::string ada = cat("Lab_3_ada_", word, "_2026-03-09-16-07-31");
    const Download download =
        find(archive({{ada + "_maze.cpp", kWork},
                      {ada + ".txt", "名称：Ada Example（ada）\n"},
                      {cat("Lab_3_ben_", word, "_2026-03-09-10-00-00_maze.cpp"), kWork}}));
    ASSERT_EQ(students(download), (Strings{"ada", "ben"}));
    EXPECT_EQ(download.uploads[0].who.name, "Ada Example");
    EXPECT_EQ(download.uploads[1].who.submittedAt, "2026-03-09T10:00:00");
  }
  EXPECT_EQ(students(find(archive({{"ada_101_9001_maze_at_2026-03-09-16-07-31_b.cpp", kWork},
                                   {"ben_102_9002_maze.cpp", kWork}}))),
            (Strings{"101", "102"}));
}

Files classroomDownload() {
  Files files = {{"roster.csv",
                  "username,first_name,last_name,email,section,github_id,role\n"
                  "Ada-E,Ada,Example,ada@example.edu,A,1,student\ntess,Tess,Helper,,,2,hta\n"},
                 {"scores.csv", "username,first_name,last_name\nben,Ben,Sample\n"},
                 {"teams.json", R"({"assignments": {
                    "lab-1": {"teams": [{"slug": "x-1f-1", "members": ["ben", "cy", "tess"]}]},
                    "lab-2": {"teams": [{"slug": "x-2f-1", "members": ["di"]}]}}})"}};
  for (const std::string name : {"ada-e", "tess", "group-1", "group-2"}) {
    files["cs-lab-1-" + name + "/maze.cpp"] = kWork;
    files["cs-lab-1-" + name + "/.classroom50.yaml"] = "classroom: cs\nassignment: lab-1\n";
  }
  return files;
}

TEST_F(Intake, ReadsClassroom50) {
  const Download download = find(archive(classroomDownload()));
  ASSERT_EQ(students(download), (Strings{"ben", "cs-lab-1-ada-e", "cs-lab-1-group-2", "cy"}));
  EXPECT_EQ(download.uploads[0].who.name, "Ben Sample");
  EXPECT_EQ(download.uploads[0].who.partners, Strings{"cy"});
  EXPECT_EQ(download.uploads[1].who.aliases, (Strings{"ada-e", "ada@example.edu"}));
  EXPECT_EQ(download.uploads[1].who.section, "A");
  for (const Upload& upload : download.uploads) EXPECT_EQ(load(upload).files, work_);
  ASSERT_EQ(download.notes.size(), 2);
  EXPECT_TRUE(contains(download.notes[0], "cs-lab-1-tess"));
  EXPECT_TRUE(contains(download.notes[1], "cs-lab-1-group-2"));

  const fs::path clones = folder(classroomDownload());
  const Download team = find(clones / "cs-lab-1-group-1");
  EXPECT_TRUE(team.single);
  EXPECT_EQ(students(team), (Strings{"ben", "cy"}));
  EXPECT_EQ(find(clones / "cs-lab-1-ada-e").uploads.at(0).who.name, "Ada Example");
}

TEST_F(Intake, AReportDoesNotTakeTheCodesPlace) {
  const std::string before = "1-8 - Ada Example - Mar 9, 2026 800 AM";
  const std::string code = "1-8 - Ada Example - Mar 9, 2026 907 AM";
  const std::string after = "1-8 - Ada Example - Mar 9, 2026 912 AM";
  const std::vector<Files> cases = {
      {{code + " - maze.cpp", kWork}, {after + " - report.pdf", "%PDF"}},
      {{code + "/maze.cpp", kWork}, {before + "/maze.cpp", kOther}, {after + "/a.pdf", "%PDF"}},
      {{code + " - a.zip", zipped(work_)}, {after + " - b.zip", zipped({{"a.pdf", "%PDF"}})}},
      {{code + " - maze.cpp", kWork}, {after + " - maze.cpp", kStarter}},
      {{"Lab_ada_attempt_2026-03-09-09-07-00_maze.cpp", kWork},
       {"Lab_ada_attempt_2026-03-10-09-00-00_report.pdf", "%PDF"}}};
  for (const Files& files : cases) {
    const Upload upload = find(archive(files)).uploads.at(0);
    EXPECT_EQ(load(upload).files, work_) << files.begin()->first;
    EXPECT_EQ(upload.who.submittedAt, "2026-03-09T09:07:00");
  }
  exercise_ = manyFileExercise();
  const Files files = {{code + " - cart.cpp", "int work;"},
                       {code + " - README.md", "Name:\n"},
                       {after + " - README.md", "Name: Ada"}};
  const Submission both = load(find(archive(files)).uploads.at(0));
  EXPECT_EQ(both.files, (Files{{"cart.cpp", "int work;"}, {"README.md", "Name: Ada"}}));
  EXPECT_EQ(both.review, Strings());
}

TEST_F(Intake, OneStudentsPartOfADownloadIsThatStudent) {
  const std::vector<Files> cases = {
      {{"ada_LATE_101_9001_maze-1.cpp", kWork}, {"ben_102_9002_maze.cpp", kOther}},
      {{"ada_101_9001_hw.zip", zipped(work_)}, {"ben_102_9002_maze.cpp", kOther}},
      {{"Ada_5_assignsubmission_file/maze.cpp", kWork}, {"Ben_6_assignsubmission_file/a.c", kInC}},
      {{"Lab_3_ada_e_attempt_2026-03-09-16-07-31_maze.cpp", kWork},
       {"Lab_3_ben_attempt_2026-03-09-16-07-31_maze.cpp", kOther}},
      {{"1-8 - Ada Example - Mar 9, 2026 907 AM - maze.cpp", kWork},
       {"2-8 - Ben Sample - Mar 9, 2026 907 AM - maze.cpp", kOther}},
      {{"Example, Ada(ada)/Submission attachment(s)/maze.cpp", kWork},
       {"Example, Ada(ada)/timestamp.txt", "20260309140731123"},
       {"Sample, Ben(ben)/Submission attachment(s)/maze.cpp", kOther}}};
  const auto facts = [](const Identity& who) {
    return Strings{who.student, who.name, who.submittedAt, who.uploadName, cat(+who.markedLate)};
  };
  for (Files files : cases) {
    const fs::path whole = folder(files, "class");
    const Identity inClass = find(whole).uploads.at(0).who;
    const std::string first = files.begin()->first;
    files.erase(files.rbegin()->first);
    for (const fs::path& path :
         {whole / first, whole / split(first, '/')[0], folder(files, "late")}) {
      EXPECT_EQ(loadOne(path).files, work_) << path;
      EXPECT_EQ(facts(find(path).uploads.at(0).who), facts(inClass));
      EXPECT_EQ(facts(find(path, Grouping::kOne).uploads.at(0).who), facts(inClass));
    }
  }
  EXPECT_EQ(students(find(file("ada_2026_03_maze.cpp", kWork))), Strings{"ada_2026_03_maze"});
  EXPECT_FALSE(find(archive(cases[0], "cs_101_5500_lab.zip")).single);
  const Files sakai = {{"Submission attachment(s)/maze.cpp", kWork}, {"timestamp.txt", ""}};
  EXPECT_EQ(students(find(archive(sakai, "Example, Ada(ada).zip"))), Strings{"ada"});
}

TEST_F(Intake, FeedbackGoesUnderAFileThatOpens) {
  Files files = {{"a_101_9001_a.pdf", "%PDF"},
                 {"a_101_9002_hw.zip", zipped(work_)},
                 {"a_101_9003_maze.cpp", kWork},
                 {"a_101_9004_z.png", ""}};
  for (const char* name : {"a_101_9003_maze.cpp", "a_101_9002_hw.zip", "a_101_9001_a.pdf"}) {
    EXPECT_EQ(find(folder(files)).uploads.at(0).who.uploadName, name);
    files.erase(name);
  }
}

}  // namespace
}  // namespace parlor
