// Whatever the order of commands and changes, a folder of grades ends as a fresh run would.
#include <random>

#include "tests/end_to_end/workplace.h"

namespace parlor {
namespace {

const Strings kStudents = {"ada", "ben", "cleo", "dev"};
const std::string kOptions = " --policy rules --right-download --out ";

class Sequences : public Workplace, public testing::WithParamInterface<unsigned> {
 protected:
  void SetUp() override {
    succeed("parlor new lab");
    rubric_ = read("lab/exercise.yaml");
    programs_ = {read("lab/reference/sum.c"), read("lab/example_class/bo_example/sum.c")};
    write({{"rules/roster.csv", "student\n" + join(kStudents, "\n")},
           {"book.csv", "Username,Sum [Total Pts: 100 Score] |7\nada,1\nben,1\ncleo,1\ndev,1\n"},
           {"class/ada/sum.c", anyProgram()},
           {"class/ben/sum.c", anyProgram()}});
    command("grade lab class" + kOptions + "out");
  }

  void takeAStep() {
    const std::string& student = kStudents[pick(kStudents.size())];
    switch (pick(11)) {
      case 0:  // A new upload in the download takes the place of one that was added.
        fs::remove_all(here() / "late" / student);
        write({{cat("class/", student, "/sum.c"), anyProgram()}});
        return gradeClass();
      case 1:
        write({{cat("late/", student, "/sum.c"), anyProgram()}});
        return command(cat("grade lab late/", student, " --out out"));
      case 2:
        return changeRubric();
      case 3:
        return write({{"lab/cases/adding/more.in", cat(pick(9), " 1\n")}});
      case 4:
        return write({{"rules/marks.csv", cat("student,task,points,reason\n", student, ",adjust,-",
                                              pick(3), ",Untidy\n*,adjust,1,A typo of ours\n")}});
      case 5:
        return gradeClass();
      case 6:
        return command("report out");
      case 7:
        return command("mark out --among ann,raj");
      case 8:
        for (const char* shard : {"1", "2"})
          command(cat("grade lab class --shard ", shard, "/2 --out shard", shard));
        return command("merge shard1 shard2 --right-download --out out");
      default:
        return expectNoWrongExport();
    }
  }

  void gradeClass() { command("grade lab class --right-download --out out"); }

  // The same inputs, into a folder that has no past but for the cache.
  void gradeAfresh() {
    succeed("rm -rf fresh; mkdir -p fresh/.parlor late; cp -r out/.parlor/cache fresh/.parlor");
    command("grade lab class" + kOptions + "fresh");
    for (const fs::directory_entry& late : fs::directory_iterator(here() / "late"))
      command(cat("grade lab late/", late.path().filename().string(), " --out fresh"));
  }

  // At any moment, each cell is either left alone or what a fresh run gives. An upload that has
  // not been graded yet would be unknown to Parlor, so every change to one is graded at once.
  void expectNoWrongExport() {
    command("export out --gradebook book.csv");
    const int status = status_;
    gradeAfresh();
    command("export fresh --gradebook book.csv");
    const Strings before = splitLines(read("book.csv"));
    const Strings right = splitLines(read("fresh/gradebook.csv"));
    const Strings written = splitLines(read("out/gradebook.csv"));
    for (size_t row = 0; row < before.size(); ++row) {
      const bool isLeftOpen = status == 3 && written.at(row) == before[row];
      EXPECT_TRUE(isLeftOpen || written.at(row) == right.at(row)) << written.at(row) << log;
    }
  }

  std::string log;

 private:
  size_t pick(size_t choices) { return chance_() % choices; }
  std::string anyProgram() { return cat("// ", chance_(), '\n', programs_[pick(2)]); }

  void changeRubric() {
    write({{"lab/exercise.yaml", replaceAll(rubric_, "points: 6", cat("points: ", 1 + pick(20)))}});
  }

  Files usersFiles() const {
    Files files = readFolder(here());
    std::erase_if(files, [](const auto& it) {
      return contains(Strings{"out", "fresh", "shard1", "shard2"}, split(it.first, '/')[0]);
    });
    return files;
  }

  void command(const std::string& words) {
    log += "\nparlor " + words;
    const Files before = usersFiles();
    const Outcome outcome = shell("parlor " + words);
    EXPECT_TRUE(outcome.status == 0 || outcome.status == 3) << outcome.output << log;
    EXPECT_TRUE(usersFiles() == before) << log;
    status_ = outcome.status;
  }

  std::mt19937 chance_{GetParam()};
  int status_ = 0;  // Of the last command.
  std::string rubric_;
  Strings programs_;
};

TEST_P(Sequences, EndAsAFreshRunDoes) {
  for (int step = 0; step < 12; ++step) takeAStep();
  gradeClass();
  gradeAfresh();
  EXPECT_EQ(read("out/grades.csv"), read("fresh/grades.csv")) << log;
  for (const std::string& student : kStudents) {
    const std::string feedback = cat("/students/", student, "/feedback.txt");
    EXPECT_EQ(read("out" + feedback), read("fresh" + feedback)) << log;
  }
  expectNoWrongExport();
}

INSTANTIATE_TEST_SUITE_P(Seed, Sequences, testing::Range(1U, 5U));

}  // namespace
}  // namespace parlor
