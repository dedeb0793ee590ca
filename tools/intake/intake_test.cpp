#include "tools/intake/intake.h"

#include <archive.h>
#include <archive_entry.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "tools/base/encoding.h"
#include "tools/base/system.h"
#include "tools/intake/archive.h"

namespace parlor {
namespace {

using namespace std::string_literals;

const std::string kStarter = "int main() {}\n";
const std::string kWork = "#include <iostream>\nint main() { std::cout << 1; }\n";
const std::string kOther = "#include <iostream>\nint main() { std::cout << 2; }\n";
const std::string kInC = "#include <stdio.h>\nint main(void) { puts(\"c\"); }\n";

Exercise oneFileExercise() {
  return {
      .rubric = {.name = "maze", .expectedFiles = {"maze.cpp"}, .programs = {{"maze", "maze.cpp"}}},
      .starter = {{"maze.cpp", kStarter}, {"BUILD", "game()\n"}}};
}

Exercise manyFileExercise() {
  return {.rubric = {.name = "shop",
                     .expectedFiles = {"cart.cpp", "gift_card.h", "gift_card.cpp", "README.md"},
                     .programs = {{"shop", "shop.cpp"}}},
          .starter = {{"shop.cpp", kStarter},
                      {"cart.cpp", "// to do\n"},
                      {"cart.h", "struct Cart;\n"},
                      {"README.md", "Name:\n"},
                      {"BUILD", "game()\n"}}};
}

bool mentions(const Strings& lines, std::string_view text) {
  return contains(join(lines, "\n"), text);
}

class Intake : public testing::Test {
 protected:
  fs::path fresh(const std::string& name) { return temporary_.path() / cat(++count_) / name; }

  fs::path folder(const Files& files, const std::string& name = "ada") {
    const fs::path path = fresh(name);
    writeFolder(path, files);
    return path;
  }

  fs::path file(const std::string& name, const std::string& bytes) {
    return folder({{name, bytes}}) / name;
  }

  fs::path archive(const Files& files, const std::string& name = "ada.zip") {
    const fs::path path = fresh(name);
    writeArchive(path, files);
    return path;
  }

  std::string zipped(const Files& files) { return readFile(archive(files)); }

  // A zip with one entry, of a kind that writeArchive() does not make.
  std::string oddZip(const char* name, const char* linkTarget, const char* password) {
    const fs::path path = folder({}) / "odd.zip";
    auto* const writer = archive_write_new();
    auto* const entry = archive_entry_new();
    archive_write_set_format_zip(writer);
    if (password != nullptr) {
      archive_write_set_options(writer, "zip:encryption=zipcrypt");
      archive_write_set_passphrase(writer, password);
    }
    archive_write_open_filename(writer, path.c_str());
    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry, (linkTarget != nullptr ? AE_IFLNK : AE_IFREG) | 0644);
    archive_entry_set_symlink(entry, linkTarget);
    archive_write_header(writer, entry);
    archive_write_data(writer, kWork.data(), kWork.size());
    archive_entry_free(entry);
    archive_write_free(writer);
    return readFile(path);
  }

  Download find(const fs::path& path, Grouping grouping = Grouping::kGuess) {
    return findUploads(path, exercise_, grouping, fresh("scratch"));
  }

  Submission load(const Upload& upload) { return loadSubmission(upload, exercise_); }

  Submission loadOne(const fs::path& path) {
    const Download download = find(path);
    EXPECT_TRUE(download.single);
    return load(download.uploads.at(0));
  }

  // As a folder and as a zip, which must agree.
  Submission tidy(const Files& files) {
    Submission submission = load(find(folder(files), Grouping::kOne).uploads.at(0));
    EXPECT_EQ(submission.files, load(find(archive(files), Grouping::kOne).uploads.at(0)).files);
    return submission;
  }

  static Strings students(const Download& download) {
    Strings ids;
    for (const Upload& upload : download.uploads) ids.push_back(upload.who.student);
    return ids;
  }

  Exercise exercise_ = oneFileExercise();
  const Files work_ = {{"maze.cpp", kWork}};
  TemporaryFolder temporary_;
  int count_ = 0;
};

TEST_F(Intake, ArchivesAreReproducibleAndKeepNamesInAnyScript) {
  const Files files = {{"run", "#!/bin/sh\n"}, {"данные/日本.txt", "\0\1"s}, {"empty", ""}};
  for (const char* name : {"a.zip", "a.tar.gz"}) {
    EXPECT_EQ(readArchive(archive(files, name)), files);
    EXPECT_EQ(readFile(archive(files, name)), readFile(archive(files, name)));
  }
  EXPECT_THROW(archive(files, "a.rar"), UsageError);
}

TEST_F(Intake, ACleanUploadNeedsNoRepair) {
  const Submission submission = tidy(work_);
  EXPECT_EQ(submission.files, work_);
  EXPECT_EQ(submission.repairs, Strings());
  EXPECT_EQ(submission.review, Strings());
}

TEST_F(Intake, AProgramIsFoundUnderAnyName) {
  for (const char* name :
       {"Maze (1).CPP", "maze.cpp.txt", "maze-3.cpp", "MAZE - Copy (2).cc", "main.cpp", "myMaze.C",
        "maze.c", "maze.txt", "maze", "maze.cpp.cpp", "maze.c++", "лабиринт.cpp", "a/b/c/maze.cpp",
        "a\\b\\maze.cpp", "maze-0f8fad5b-d9cb-469f-a165-70867728950e.cpp", "-o.cpp",
        "old/maze.cpp"}) {
    const Submission submission = tidy({{name, kWork}});
    EXPECT_EQ(submission.files, work_) << name;
    EXPECT_FALSE(submission.repairs.empty()) << name;
    EXPECT_EQ(submission.review, Strings()) << name;
  }
  for (const char* name : {"maze.c.txt", "Maze.C", "game.c"}) {
    EXPECT_EQ(tidy({{name, kInC}}).files, (Files{{"maze.c", kInC}})) << name;
  }
}

TEST_F(Intake, WorkBeatsAnUntouchedStarter) {
  for (const char* name : {"mygame.cpp", "maze (1).cpp", "mine/main.cpp", "mine/maze.cpp"}) {
    EXPECT_EQ(tidy({{"maze.cpp", "int main() {}\r\n"}, {name, kWork}}).files, work_) << name;
  }
  EXPECT_EQ(tidy({{"maze.cpp", kStarter}, {"maze.c", kInC}}).files, (Files{{"maze.c", kInC}}));
}

TEST_F(Intake, ASpareMainDoesNotReplaceTheEntry) {
  const Files both = {{"maze.cpp", kWork}, {"main.cpp", kOther}};
  EXPECT_EQ(tidy(both).files, both);
  const Files words = {{"maze.cpp", kStarter}, {"x.cpp", "// int main()\nauto s = \"main(\";"}};
  EXPECT_EQ(tidy(words).files, words);
  exercise_ = manyFileExercise();
  const Files scratch = {{"shop.cpp", kStarter}, {"cart.cpp", "int work;"}, {"try.cpp", kWork}};
  EXPECT_EQ(tidy(scratch).files, scratch);
}

TEST_F(Intake, MainBecomesTheEntryWhenTheExpectedFileHoldsOtherCode) {
  EXPECT_EQ(
      tidy({{"main.cpp", "#include \"maze.cpp\"\n" + kWork}, {"maze.cpp", "int walls;"}}).files,
      (Files{{"maze.cpp", "#include \"maze_part.cpp\"\n" + kWork},
             {"maze_part.cpp", "int walls;"}}));
}

TEST_F(Intake, IncludesFollowTheirFiles) {
  EXPECT_EQ(
      tidy({{"p/src/main.cpp", "#include \"..\\include\\Wall.h\"\n#include \"door.h\"\n" + kWork},
            {"p/include/wall.h", "#include \"door.h\"\n"},
            {"p/src/door-1.h", "int door();"},
            {"p/src/door-1.cpp", "int d;"},
            {"p/src/part-1.cpp", "int part;"}})
          .files,
      (Files{{"maze.cpp", "#include \"include/wall.h\"\n#include \"door.h\"\n" + kWork},
             {"include/wall.h", "#include \"../door.h\"\n"},
             {"door.h", "int door();"},
             {"door.cpp", "int d;"},
             {"part-1.cpp", "int part;"}}));
}

TEST_F(Intake, AnExercisesFilesAreGatheredFromAProject) {
  exercise_ = manyFileExercise();
  EXPECT_EQ(tidy({{"GiftCard.hpp", "struct Gift;"},
                  {"src/GiftCard.cpp", "#include \"../GiftCard.hpp\"\n#include \"Cart.h\"\n"},
                  {"src/cart.cpp", "int work;"},
                  {"BUILD.bazel", "srcs = [\"src/GiftCard.cpp\"]"},
                  {"readme.txt", "Name: Ada"}})
                .files,
            (Files{{"gift_card.h", "struct Gift;"},
                   {"gift_card.cpp", "#include \"gift_card.h\"\n#include \"cart.h\"\n"},
                   {"cart.cpp", "int work;"},
                   {"BUILD", "srcs = [\"gift_card.cpp\"]"},
                   {"README.md", "Name: Ada"}}));
}

TEST_F(Intake, AnExerciseMayHaveFoldersAndNumberedNames) {
  exercise_ = {.rubric = {.name = "lab", .expectedFiles = {"src/lab_1.c", "src/lab_2.c"}},
               .starter = {{"include/lab.h", "int f();"}, {"src/lab_1.c", "#include \"lab.h\"\n"}}};
  const Files files = {{"src/lab_1.c", "#include \"lab.h\"\nint a;"}, {"src/lab_2.c", "int b;"}};
  EXPECT_EQ(tidy(files).files, files);
  EXPECT_EQ(tidy({{"lab_1-2.c", files.at("src/lab_1.c")}, {"lab_2.c", "int b;"}}).files, files);
}

TEST_F(Intake, OtherVersionsAreLeftOutAndFlagged) {
  for (const char* name : {"maze (1).cpp", "backup/maze.cpp", "v1/maze.cpp", "maze_old.cpp"}) {
    const Submission submission = tidy({{"maze.cpp", kWork}, {name, kOther}});
    EXPECT_EQ(submission.files, work_) << name;
    EXPECT_TRUE(mentions(submission.review, name)) << name;
  }
  EXPECT_EQ(tidy({{"maze-9.cpp", kOther}, {"maze-10.cpp", kWork}}).files, work_);
  EXPECT_EQ(tidy({{"maze.cpp", kWork}, {"maze.zip", zipped(work_)}}).review, Strings());
}

TEST_F(Intake, ANameThatIsNothingButAMarkIsKept) {
  const Files files = {
      {"maze.cpp", kWork}, {"BUILD", R"("" "..")"}, {"copy of ", "x"}, {"copy of ..", "x"}};
  EXPECT_EQ(tidy(files).files, files);
}

TEST_F(Intake, LitterIsLeftOutAndListed) {
  const Submission submission = tidy({{"maze.cpp", kWork},
                                      {"__MACOSX/._maze.cpp", "x"},
                                      {"maze.cpp~", kOther},
                                      {"maze.o", "x"},
                                      {"a.out", "\177ELF\0\0\1"s},
                                      {".vs/x/y", "x"}});
  EXPECT_EQ(submission.files, work_);
  for (const char* name : {"__MACOSX", "maze.cpp~", "maze.o", "a.out", ".vs"}) {
    EXPECT_TRUE(mentions(submission.repairs, name)) << name;
  }
}

TEST_F(Intake, SourceInAnyEncodingBecomesUtf8) {
  const std::string text = "// Zoë\n" + kWork;
  for (const Encoding encoding :
       {Encoding::kUtf8, Encoding::kUtf16Little, Encoding::kUtf16Big, Encoding::kWindows1252}) {
    for (const char* lineEnd : {"\r\n", "\r"}) {
      const bool mark = encoding != Encoding::kWindows1252;
      const std::string bytes = encodeText({replaceAll(text, "\n", lineEnd), encoding, mark});
      const Submission submission = tidy({{"maze.cpp", bytes}});
      EXPECT_EQ(submission.files, (Files{{"maze.cpp", text}}));
      EXPECT_EQ(submission.repairs.size(), 2);
    }
  }
}

TEST_F(Intake, AHandoutGivesItsExerciseAndOnlyTheHarmlessPartOfGit) {
  const Files files = {{"w/starter/maze/maze.cpp", kWork},
                       {"w/solutions/maze/maze.cpp", kOther},
                       {"w/tools/check.cpp", kOther},
                       {"w/README.md", "The handout"},
                       {"w/.git/HEAD", "h"},
                       {"w/.git/objects/ab/cd", "\0\1"s},
                       {"w/.git/packed-refs", "p"},
                       {"w/.git/config", "x"},
                       {"w/.git/hooks/post", "x"},
                       {"w/.git/objects/info/alternates", "x"}};
  const Submission submission = loadOne(folder(files));
  EXPECT_EQ(submission.files, (Files{{"maze.cpp", kWork},
                                     {".git/HEAD", "h"},
                                     {".git/objects/ab/cd", "\0\1"s},
                                     {".git/packed-refs", "p"},
                                     {".git/refs/.keep", ""}}));
  EXPECT_EQ(submission.review, Strings());
  EXPECT_EQ(loadOne(folder(files) / "w/starter/maze").files, work_);
  EXPECT_EQ(tidy({{"starter/maze/maze.cpp", kStarter}, {"mine/maze.cpp", kWork}}).files, work_);
  const Files bundled = {{"maze.cpp", kWork}, {"history.bundle", "\0\r\n\1"s}};
  EXPECT_EQ(tidy(bundled).files, bundled);
}

TEST_F(Intake, ArchivesInArchivesAreOpenedUpToALimit) {
  std::string bytes = readFile(archive(work_, "a.tar.gz"));
  for (int depth = 2; depth <= 5; ++depth) {
    bytes = zipped({{"hw.tar-1.gz", bytes}});
    EXPECT_EQ(loadOne(file("ada.zip", bytes)).files, work_);
  }
  EXPECT_TRUE(contains(loadOne(archive({{"x.zip", bytes}})).unreadable, "limit of 5 archives"));
}

TEST_F(Intake, OldZipsHaveTheirNamesInCodePage437) {
  const std::string bytes =
      replaceAll(zipped({{"ZoX/maze.cpp", kWork}, {"ben/maze.cpp", kWork}}), "ZoX", "Zo\x89");
  EXPECT_EQ(students(find(file("class.zip", bytes))), (Strings{"Zoë", "ben"}));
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
  EXPECT_EQ(uploads[0].who.system, "canvas");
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
      const Files whole = overlay(exercise_, submission);
      RC_ASSERT(readFolder(folder(whole)) == whole);
    }
  }));
}

}  // namespace
}  // namespace parlor
