// One upload: its files are found, named and tidied.
#include "tools/course/intake/fixture_test.h"
#include "tools/engine/base/system.h"
#include "tools/formats/encoding.h"

namespace parlor {
namespace {

using namespace std::string_literals;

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
  const Files files = {{"main.cpp", "#include \"maze.cpp\"\n" + kWork}, {"maze.cpp", "int walls;"}};
  EXPECT_EQ(tidy(files).files, (Files{{"maze.cpp", "#include \"maze_part.cpp\"\n" + kWork},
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
  for (const std::string encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"}) {
    for (const char* lineEnd : {"\r\n", "\r"}) {
      const bool mark = encoding != "windows-1252";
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

}  // namespace
}  // namespace parlor
