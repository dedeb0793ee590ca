// A class: its students are found, and one bad upload troubles no other.
#include <rapidcheck.h>

#include "tools/course/intake/fixture_test.h"
#include "tools/engine/base/system.h"
#include "tools/engine/process/process.h"
#include "tools/formats/encoding.h"

namespace parlor {
namespace {

using namespace std::string_literals;

TEST_F(Intake, OldZipsHaveTheirNamesInAnyCodePage) {
  const std::vector<std::pair<std::string, Strings>> cases = {
      {"IBM437", {"Zoë", "ben"}},
      {"IBM437", {"Müller", "Noël", "Émile"}},
      {"IBM850", {"João", "Simões"}},
      {"IBM866", {"Иван", "Мария"}},
      {"Big5", {"林小美", "許大華", "許小明"}},
      {"Shift_JIS", {"山田", "能登", "能美"}},
      {"GBK", {"张三", "李四", "王小明"}},
      {"EUC-KR", {"김철수", "박영희"}}};
  for (const auto& [page, names] : cases) {
    Files files;
    std::map<std::string, std::string> stored;
    for (const std::string& name : names) {
      const std::string bytes = encodeText({name, page});
      const std::string standIn(bytes.size(), static_cast<char>('W' + files.size()));
      files[standIn + "/maze.cpp"] = kWork;
      stored[standIn + '/'] = bytes + '/';
    }
    std::string zip = zipped(files);
    for (const auto& [standIn, bytes] : stored) zip = replaceAll(zip, standIn, bytes);
    EXPECT_EQ(students(find(file("class.zip", zip))), names) << page;
  }
}

TEST_F(Intake, ACompressedSourceIsThatSource) {
  const fs::path path =
      folder({{"ada/maze.cpp", kWork}, {"ada/wall.h", "int w;"}, {"ben.cpp", kWork}});
  ASSERT_TRUE(run({.arguments = {"gzip", "-r", "."}, .folder = path}).succeeded());
  const Files both = {{"maze.cpp", kWork}, {"wall.h", "int w;"}};
  EXPECT_EQ(loadOne(path / "ada").files, both);
  EXPECT_EQ(students(find(path / "ada/maze.cpp.gz")), Strings{"ada"});
  EXPECT_EQ(loadOne(file("ben_102_9002_maze.cpp-1.gz", readFile(path / "ben.cpp.gz"))).files,
            work_);
  const Download download = find(path);
  ASSERT_EQ(students(download), (Strings{"ada", "ben"}));
  EXPECT_EQ(load(download.uploads[1]).files, work_);
}

TEST_F(Intake, ABadUploadIsUnreadableWithItsReason) {
  const std::string good = zipped(work_);
  Files many;
  for (int i = 0; i <= 5000; ++i) many[cat(i, ".h")];
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "empty"},
      {zipped({}), "empty"},
      {zipped({{"maze.cpp", " \n"}}), "maze.cpp (empty)"},
      {good.substr(0, good.size() / 2), "damaged"},
      {"not a zip at all", "damaged"},
      {oddZip("maze.cpp", nullptr, "secret"), "password"},
      {oddZip("maze.cpp", "../maze.cpp", nullptr), "is a link"},
      {zipped({{"maze.cpp", "\177ELF\0\0\1"s}}), "not plain text"},
      {zipped({{"essay.txt", "Sorry"}}), "essay.txt"},
      {zipped({{"maze.cpp", std::string(5 << 20, 'x')}}), "limit of 4 MB"},
      {zipped(many), "limit of 5000 files"}};
  for (const auto& [bytes, reason] : cases) {
    const Download download = find(folder({{"ada.zip", bytes}, {"ben.zip", good}}, "class"));
    ASSERT_EQ(students(download), (Strings{"ada", "ben"}));
    EXPECT_TRUE(contains(load(download.uploads[0]).unreadable, reason))
        << reason << ": " << load(download.uploads[0]).unreadable;
    EXPECT_EQ(load(download.uploads[1]).files, work_);
    EXPECT_TRUE(contains(loadOne(file("ada.zip", bytes)).unreadable, reason)) << reason;
  }
}

TEST_F(Intake, LinksAndPathsThatLeadOutAreNotFollowed) {
  const fs::path path = folder({{"ada/maze.cpp", kWork}, {"ben/notes.txt", "x"}}, "class");
  fs::create_symlink("../ada/maze.cpp", path / "ben/maze.cpp");
  fs::create_directory_symlink("ada", path / "cleo");
  const Download download = find(path);
  ASSERT_EQ(students(download), (Strings{"ada", "ben", "cleo"}));
  EXPECT_TRUE(contains(load(download.uploads[1]).unreadable, "link"));
  EXPECT_TRUE(contains(load(download.uploads[2]).unreadable, "link"));

  EXPECT_EQ(loadOne(archive({{"../../maze.cpp", kWork}})).files, work_);
  const Download escaping = find(archive({{"../ada/maze.cpp", kWork}, {"ben/maze.cpp", kWork}}));
  EXPECT_TRUE(mentions(load(escaping.uploads.at(0)).review, "leads out"));
  EXPECT_FALSE(fs::exists(temporary_.path() / cat(count_) / "scratch/ada"));
}

TEST_F(Intake, TellsOneSubmissionFromAClass) {
  const std::vector<std::pair<Files, Strings>> cases = {
      {{{"w/maze.cpp", kWork}, {"w/lib/x.cpp", "int x;"}}, {}},
      {{{"main.cpp", kWork}, {"wall.cpp", "int x;"}, {"wall.h", ""}}, {}},
      {{{"game.cpp", kWork}, {"wall.cpp", "int x;"}}, {}},
      {{{"src/maze.cpp", kWork}, {"include/x.h", ""}, {"assets/map.txt", ""}}, {}},
      {{{"Maze.sln", ""}, {"Maze/Source.cpp", kWork}, {"x64/Debug/log", ""}}, {}},
      {{{"w/ada/maze.cpp", kWork}, {"w/ben/main.cpp", kWork}}, {"ada", "ben"}},
      {{{"ada.cpp", kWork}, {"ben.c", kInC}}, {"ada", "ben"}},
      {{{"ada.cpp", kWork}, {"ben.zip", zipped(work_)}}, {"ada", "ben"}},
      {{{"all.zip", zipped({{"ada/maze.cpp", kWork}, {"ben/maze.cpp", kWork}})}}, {"ada", "ben"}}};
  for (const auto& [files, expected] : cases) {
    for (const fs::path& path : {folder(files, "x"), archive(files, "x.tar.gz")}) {
      const Download download = find(path);
      EXPECT_EQ(download.single, expected.empty()) << files.begin()->first;
      EXPECT_EQ(students(download), expected.empty() ? Strings{"x"} : expected);
    }
  }
  const fs::path mixed =
      folder({{"maze.cpp", kStarter}, {"ada/maze.cpp", kWork}, {"ben/maze.cpp", kOther}}, "x");
  EXPECT_TRUE(mentions(loadOne(mixed).review, "several people's work"));
  EXPECT_EQ(students(find(mixed, Grouping::kClass)), (Strings{"ada", "ben", "maze"}));
  EXPECT_EQ(students(find(folder({{"ada/maze.cpp", kWork}}, "x"), Grouping::kClass)),
            Strings{"ada"});
  EXPECT_EQ(loadOne(file("ada.cpp", kWork)).files, work_);
  EXPECT_THROW(find(fresh("absent")), UsageError);
  EXPECT_THROW(find(folder({}), Grouping::kClass), UsageError);
}

TEST_F(Intake, NobodyIsDroppedOrMerged) {
  const fs::path path = folder({{"ada/maze.cpp", kWork},
                                {"Ada.zip", zipped({{"maze.cpp", kOther}})},
                                {"ada~2/maze.cpp", kWork},
                                {"a:b\n/maze.cpp", kWork},
                                {"cleo.pdf", "%PDF"}},
                               "class");
  fs::create_directory(path / "ben");
  const Download download = find(path);
  ASSERT_EQ(students(download), (Strings{"Ada", "a_b_", "ada~2", "ada~3", "ben"}));
  EXPECT_TRUE(mentions(load(download.uploads[0]).review, "kept apart"));
  EXPECT_TRUE(mentions(load(download.uploads[3]).review, "kept apart"));
  EXPECT_EQ(load(download.uploads[4]).unreadable, "The upload is empty.");
  EXPECT_TRUE(mentions(download.notes, "cleo.pdf"));
}

TEST_F(Intake, AStudentIsNotTakenForLitter) {
  EXPECT_EQ(students(find(folder({{"min.so/maze.cpp", kWork}, {"ada/maze.cpp", kWork}}))),
            (Strings{"ada", "min.so"}));
  const Download canvas =
      find(archive({{"ada_101_9001_maze.exe", "MZ"}, {"ben_102_9002_maze.cpp~", kWork}}));
  ASSERT_EQ(students(canvas), (Strings{"101", "102"}));
  EXPECT_TRUE(contains(load(canvas.uploads[0]).unreadable, "no source code"));
}

TEST_F(Intake, ReadsCanvas) {
  const Download download = find(archive({{"exampleada_48213_9917742_maze-2.cpp", kWork},
                                          {"exampleada_48213_9917743_wall_1_2.h", "int w;"},
                                          {"exampleben_LATE_48377_9920015_hw-1.zip", zipped(work_)},
                                          {"team_3_48400_9920020_maze.cpp", kWork},
                                          {"例子_48500_text.html", "<p>Sorry</p>"},
                                          {"LATE_anon_x7Kq2_9920030_maze.cpp", kWork}}));
  ASSERT_EQ(students(download), (Strings{"48213", "48377", "48400", "48500", "x7Kq2"}));
  const std::vector<Upload>& uploads = download.uploads;
  EXPECT_EQ(load(uploads[0]).files, (Files{{"maze.cpp", kWork}, {"wall_1_2.h", "int w;"}}));
  EXPECT_EQ(uploads[0].who.system, System::kCanvas);
  EXPECT_FALSE(uploads[0].who.markedLate);
  EXPECT_TRUE(uploads[1].who.markedLate && uploads[4].who.markedLate);
  EXPECT_EQ(uploads[1].who.name, "exampleben");
  EXPECT_EQ(load(uploads[1]).files, work_);
  EXPECT_EQ(uploads[2].who.name, "team_3");
  EXPECT_TRUE(contains(load(uploads[3]).unreadable, "text.html"));
}

TEST_F(Intake, ReadsMoodle) {
  const Download download =
      find(archive({{"Ada Example_5531_assignsubmission_file/src/maze.cpp", kWork},
                    {"Ben Example_5532_assignsubmission_file_/maze.cpp", kWork},
                    {"Cleo Example_5533_assignsubmission_file_my_maze.cpp", kWork},
                    {"Default team_assignsubmission_file/maze.cpp", kWork}}));
  ASSERT_EQ(students(download), (Strings{"5531", "5532", "5533", "Default team"}));
  EXPECT_EQ(download.uploads[2].who.name, "Cleo Example");
  for (const Upload& upload : download.uploads) EXPECT_EQ(load(upload).files, work_);
}

TEST_F(Intake, ReadsBlackboard) {
  const std::string first = "Lab_3_ada_e_attempt_2026-03-08-09-00-00";
  const std::string last = "Lab_3_ada_e_attempt_2026-03-09-16-07-31";
  const Download download = find(archive(
      {{first + "_maze.cpp", kOther},
       {first + "_wall.h", "int w;"},
       {last + "_maze.cpp", kWork},
       {last + "_t20r.h", "int t;"},
       {last + ".txt",
        cat("Name: Ada Example (ada_e)\r\nFiles:\r\n\tOriginal filename: tür.h\r\n\tFilename: ",
            last, "_t20r.h\r\n")},
       {"Lab_3_ben_e_attempt_2026-03-09-10-00-00_maze.cpp", kWork},
       {"Lab_3_cleo_attempt_2026-03-09-10-00-00.txt", "Name: Cleo Example (cleo)\n"}}));
  ASSERT_EQ(students(download), (Strings{"ada_e", "ben_e", "cleo"}));
  EXPECT_EQ(download.uploads[0].who.name, "Ada Example");
  EXPECT_EQ(download.uploads[0].who.submittedAt, "2026-03-09T16:07:31");
  const Submission ada = load(download.uploads[0]);
  EXPECT_EQ(ada.files, (Files{{"maze.cpp", kWork}, {"tür.h", "int t;"}}));
  EXPECT_TRUE(mentions(ada.review, "wall.h"));
  EXPECT_EQ(load(download.uploads[2]).unreadable, "The upload is empty.");
}

TEST_F(Intake, ReadsBrightspace) {
  const Download download =
      find(archive({{"20417-88302 - Ada Example - Mar 9, 2026 907 AM - maze.cpp", kOther},
                    {"20417-88302 - Ada Example - Mar 9, 2026 1205 PM - my - maze.cpp", kWork},
                    {"20418-88302 - 2026001 Ben Ex-Ample- Mar 10, 2026 1207 AM/maze.cpp", kWork},
                    {"20419-88302 - Cleo Example - 9 mars 2026 16 h 07 - maze.cpp", kWork},
                    {"index.html", ""}}));
  ASSERT_EQ(students(download), (Strings{"20417", "20418", "20419"}));
  EXPECT_EQ(download.uploads[0].who.submittedAt, "2026-03-09T12:05:00");
  EXPECT_EQ(download.uploads[1].who.submittedAt, "2026-03-10T00:07:00");
  EXPECT_EQ(download.uploads[1].who.name, "Ben Ex-Ample");
  EXPECT_EQ(download.uploads[1].who.aliases, Strings{"2026001"});
  for (const Upload& upload : download.uploads) EXPECT_EQ(load(upload).files, work_);
}

TEST_F(Intake, ReadsGradescope) {
  const Download download = find(archive({{"export/submission_1/maze.cpp", kWork},
                                          {"export/submission_3/maze.cpp", kWork},
                                          {"export/submission_metadata.yml", R"(---
submission_1:
  :submitters:
  - :name: !binary |-
      Wm/Dqw==
    :sid: '0042'
    :email: zoe@example.edu
  - :name: Ben Example
    :email: ben@example.edu
  :created_at: 2026-03-09 13:07:31.000000000 -07:00
  :results:
    output: 'two lines

'
  :history:
  - :created_at: 2026-03-01 13:07:31.000000000 -08:00
...
submission_2:
  :submitters:
  - :name: Cleo Example
)"}}));
  ASSERT_EQ(students(download),
            (Strings{"0042", "Cleo Example", "ben@example.edu", "submission_3"}));
  const Identity& zoe = download.uploads[0].who;
  EXPECT_EQ(zoe.name, "Zoë");
  EXPECT_EQ(zoe.submittedAt, "2026-03-09T13:07:31-07:00");
  EXPECT_EQ(zoe.partners, Strings{"ben@example.edu"});
  EXPECT_TRUE(contains(load(download.uploads[1]).unreadable, "no such folder"));
  EXPECT_EQ(load(download.uploads[2]).files, work_);
  EXPECT_TRUE(mentions(load(download.uploads[3]).review, "whose"));
}

TEST_F(Intake, GradescopeMetadataIsAnyYamlAndDamageIsFlagged) {
  const std::string ada =
      "submission_1: {':submitters': [{':sid': ada}], ':results': {':sid': x}}\n";
  for (const std::string& metadata :
       {ada, "\uFEFF" + ada, ada + "...\n,\n",
        ada + "submission_2:\n  :submitters:\n  - :sid: ben\n  - :sid: [cut"}) {
    const Download download = find(archive({{"submission_1/maze.cpp", kWork},
                                            {"submission_2/maze.cpp", kWork},
                                            {"submission_metadata.yml", metadata}}));
    ASSERT_EQ(students(download), (Strings{"ada", "submission_2"})) << metadata;
    EXPECT_TRUE(mentions(load(download.uploads[1]).review, "whose"));
  }
}

TEST_F(Intake, ReadsAFolderOfClones) {
  const Download download = find(folder({{"hw-1-ada-e/maze.cpp", kWork},
                                         {"hw-1-ada-e/.git/HEAD", "h"},
                                         {"hw-1-ben/maze.cpp", kWork},
                                         {".git/HEAD", "the course's"}},
                                        "class"));
  ASSERT_EQ(students(download), (Strings{"hw-1-ada-e", "hw-1-ben"}));
  EXPECT_EQ(download.uploads[0].who.aliases, Strings{"ada-e"});
  EXPECT_EQ(load(download.uploads[0]).files.at(".git/HEAD"), "h");
  EXPECT_EQ(load(download.uploads[1]).files, work_);
}

TEST_F(Intake, WhateverTheNamesTheFilesCanBeWrittenOverTheStarter) {
  const Strings pieces = {"/",  "/",    "\\",   "..",   ".",     "maze",    ".cpp",
                          ".h", ".git", "HEAD", "refs", "BUILD", "starter", " (1)",
                          "-",  "é",    "\n",   "C:",   "src",   "_1_2_",   std::string(300, 'x')};
  EXPECT_TRUE(rc::check([&](const std::vector<std::vector<unsigned char>>& names) {
    Files files = work_;
    for (size_t i = 0; i < std::min<size_t>(names.size(), 8); ++i) {
      std::string name;
      for (size_t j = 0; j < names[i].size() % 7; ++j) name += pieces[names[i][j] % pieces.size()];
      if (!name.empty() && !name.ends_with('/'))
        files.emplace(name, i % 2 == 0 ? kOther : "int x;");
    }
    for (const Upload& upload : find(archive(files)).uploads) {
      RC_ASSERT(studentId(upload.who.student) == upload.who.student);
      Submission submission = load(upload);
      const Files whole = filesToGrade(exercise_, submission);
      RC_ASSERT(readFolder(folder(whole)) == whole);
    }
  }));
}

}  // namespace
}  // namespace parlor
