#include "tools/formats/output.h"

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#include <random>

#include "tools/engine/base/system.h"

namespace parlor {
namespace {

class Output : public testing::Test {
 protected:
  Output() { fs::current_path(folder_.path()); }
  ~Output() override {
    fs::current_path(before_);
    umask(mask_);
  }

  static int modeOf(const fs::path& path) {
    return static_cast<int>(fs::status(path).permissions() & fs::perms::all);
  }

  // What the user is told. Nothing may have changed.
  template <typename Write>
  static std::string refusalOf(const Write& write) {
    const Files before = readFolder(".");
    try {
      write();
    } catch (const UsageError& error) {
      EXPECT_EQ(readFolder("."), before);
      return error.what();
    }
    return "";
  }

  static std::string refusalAt(const fs::path& file) {
    return refusalOf([&] { writeOutput(file, "new"); });
  }

 private:
  TemporaryFolder folder_;
  fs::path before_ = fs::current_path();
  mode_t mask_ = umask(022);
};

TEST_F(Output, ReplacesItsOwnFileAlsoAfterTheFolderHasMoved) {
  writeOutput("bare.csv", "one");
  writeOutput("a/b/out.csv", "one");
  fs::rename("a", "moved");
  writeOutput("moved/b/out.csv", "two");
  EXPECT_EQ(readFile("moved/b/out.csv"), "two");
  EXPECT_EQ(readFolder("moved").size(), 2U);
}

TEST_F(Output, RefusesAllThatCouldBeLostAndSaysWhy) {
  writeOutput("edited", "one");
  writeOutput("linked", "one");
  writeFolder(".", {{"mine", "x"}, {"edited", "x"}, {"full/file", ""}, {".free.parlor", "x"}});
  fs::create_symlink("linked", "link");
  fs::create_symlink("nowhere", "dangling");
  mkfifo("pipe", 0600);
  const std::map<std::string, std::string> reasons = {{"mine", "did not write"},
                                                      {"edited", "has changed"},
                                                      {"full", "Name a file"},
                                                      {"new/", "Name a file"},
                                                      {"free", ".free.parlor is in the way"},
                                                      {"link", "is a link"},
                                                      {"dangling", "is a link"},
                                                      {"pipe", "did not write"},
                                                      {"mine/a/b", "not a folder"}};
  for (const auto& [name, reason] : reasons)
    EXPECT_PRED_FORMAT2(testing::IsSubstring, reason, refusalAt(name));
  for (const char* name : {"mine", "mine/", "linked", "full", "dangling", "mine/a"})
    EXPECT_NE(refusalOf([&] { writeOutputFolder(name, {{"a", ""}}, Readers::kOwner); }), "")
        << name;
}

TEST_F(Output, AWriteThatFailsLeavesWhatWasThere) {
  writeOutput("out", "one");
  fs::create_directory("empty");
  const Files before = readFolder(".");
  const Files large = {{"a", ""}, {"b", std::string(5000, 'x')}};
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small = {4096, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  EXPECT_THROW(writeOutput("out", large.at("b")), std::system_error);
  EXPECT_THROW(writeOutputFolder("new", large, Readers::kOwner), std::system_error);
  EXPECT_THROW(writeOutputFolder("empty", large, Readers::kOwner), std::system_error);
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_EQ(readFolder("."), before);
  EXPECT_FALSE(fs::exists("new"));
  EXPECT_TRUE(canBeOverwritten("out") && fs::is_empty("empty"));
}

TEST_F(Output, FillsANewFolderAnEmptyOneAndOneThatAKilledRunLeft) {
  fs::create_directory("empty");
  writeFile("killed/.part-parlor-abcdef/folder/a", "half");
  const Files files = {{"run", "#!"}, {"inner/a", "text"}};
  for (const fs::path name : {"new", "slash/", "empty", "killed"}) {
    writeOutputFolder(name, files, Readers::kEveryone, {"run"});
    EXPECT_EQ(readFolder(name), files) << name;
    EXPECT_EQ(modeOf(name), 0755);
    EXPECT_EQ(modeOf(name / "run"), 0755);
  }
}

TEST_F(Output, IsClosedToOthersUnlessItIsForEveryone) {
  fs::create_directory("empty");
  writeOutput("file", "one", Readers::kEveryone);
  EXPECT_EQ(modeOf("file"), 0644);
  writeOutput("file", "one");
  EXPECT_EQ(modeOf("file"), 0600);
  EXPECT_EQ(modeOf(".file.parlor"), 0600);  // A hash gives a short text away.
  for (const char* name : {"new", "empty"}) {
    writeOutputFolder(name, {{"a", ""}}, Readers::kOwner);
    EXPECT_EQ(modeOf(name), 0700);
  }
}

TEST_F(Output, OnlyWhatAGroupWasGivenOnPurposeStaysShared) {
  fs::create_directory("folder");
  for (const auto& [before, after] :
       std::map<int, int>{{0777, 0700}, {0775, 0700}, {0750, 0700}, {0770, 0770}}) {
    fs::permissions("folder", fs::perms(before));
    closeToOthers("folder");
    EXPECT_EQ(modeOf("folder"), after);
  }
}

TEST_F(Output, InAnyOrderOfEventsOnlyItsOwnLastTextIsReplaced) {
  std::mt19937 random(1);
  std::string parlors;  // The last that it wrote.
  for (int step = 0; step < 300; ++step) {
    const std::string text(random() % 4, 'x');
    const std::string there = fs::exists("out") ? readFile("out") : "";
    if (random() % 3 == 0) {
      writeFile("out", text);
    } else if (there.empty() || there == parlors) {
      writeOutput("out", parlors = text);
      ASSERT_EQ(readFile("out"), text);
    } else {
      ASSERT_NE(refusalAt("out"), "");
    }
  }
}

}  // namespace
}  // namespace parlor
