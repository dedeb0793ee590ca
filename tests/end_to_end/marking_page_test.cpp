// The marking page, used in a real browser, and the round trips of its sheets.
#include <random>

#include "tests/end_to_end/browser.h"
#include "tests/end_to_end/workplace.h"

namespace parlor {
namespace {

const std::string kMarkup = "</script><img src=x><!--";
const Strings kStudents = {"ada_example", "ben_example", "cleo_example"};

// Three right programs of `sum`, which has a manual task of 5 points.
class MarkingPage : public Workplace {
 protected:
  void SetUp() override {
    REQUIRE_BROWSER();
    succeed(
        "parlor new lab; echo '  - {id: ideas, title: Ideas, points: 5, manual: true}' "
        ">>lab/exercise.yaml");
    for (const std::string& student : kStudents)
      write({{cat("class/", student, "/sum.c"),
              cat("// By ", student, ' ', kMarkup, '\n', read("lab/reference/sum.c"))}});
    succeed("parlor grade lab class --out out");
    browser = std::make_unique<Browser>(here() / "downloads");
  }

  void TearDown() override {
    if (browser) {
      EXPECT_EQ(browser->complaints(), "");
    }
  }

  void open(const std::string& marker) {
    browser->open(here() / "out/marking" / (marker + ".html"));
    marker_ = marker;
  }

  std::string text(const std::string& selector) {
    return browser->read(cat("document.querySelector('", selector, "').innerText"));
  }

  void show(size_t student) { browser->read(cat("showWork(", student, ')')); }

  void retype(const std::string& selector, const std::string& keys) {
    browser->read(
        cat("document.querySelector('", selector, "').focus(), document.activeElement.select()"));
    browser->type(keys);
  }

  void press(const std::string& part, const std::string& label) {
    browser->read(cat("[...document.querySelectorAll('", part,
                      " button')].find(it => it.innerText === '", label, "').click()"));
  }

  // Saves the sheet, and moves it to this path.
  void saveAs(const std::string& path) {
    browser->type("s");
    succeed(cat("f=downloads/", marker_,
                ".csv; for i in $(seq 600); do [ -s $f ] || sleep 0.05; done; mv $f '", path, "'"));
  }

  void handIn(const std::string& name) {
    saveAs("out/policy/marks/" + name);
    succeed("parlor report out");
  }

  void load(const std::string& path) {
    browser->read("document.getElementById('given').append(document.createElement('hr'))");
    browser->chooseFile("#load", here() / path);
    browser->waitFor("!document.querySelector('#given hr')");
  }

  std::string scores() const {
    Strings all;
    for (const std::string& student : kStudents) all.push_back(cat(resultOf(student).score));
    return join(all, " ");
  }

  std::unique_ptr<Browser> browser;

 private:
  std::string marker_;
};

TEST_F(MarkingPage, AQuestionLightsItsLineAndHidesItsAnswer) {
  succeed("parlor mark out; parlor questions out");
  open("all");
  const std::string last = "#questions li:last-child";
  EXPECT_EQ(text(last + " pre"), "");
  browser->click(last + " button");
  EXPECT_EQ("Line " + browser->read("document.querySelector('.asked').dataset.line"),
            text(last + " button"));
  press(last, "Show the answer");
  EXPECT_HOLDS(text(last + " pre"), " in place of ");
  show(1);
  EXPECT_EQ(text(last + " pre"), "");
}

TEST_F(MarkingPage, AMarkerWorksFromTheKeyboardAndTheStudentSeesTheComments) {
  succeed("parlor mark out");
  open("all");
  EXPECT_EQ(text("#left"), "3 of 3 left");
  EXPECT_HOLDS(text("#work"), kMarkup);

  browser->type("jjc=Say \"why\", please\t1\nm4\tNeat\x1b");
  browser->type("njjjc=Say \"why\", please\nm3\x1b");
  EXPECT_EQ(text("#left"), "1 of 3 left");
  EXPECT_HOLDS(text("#work .comment"), "please (-1)");  // The points came with the words.
  EXPECT_EQ(text("#total"), "Total: 12 of 15");

  open("all");
  EXPECT_EQ(text("#left"), "1 of 3 left");
  EXPECT_EQ(text("#unsaved"), "Not yet saved to a file");
  retype("#bank input", "2\x1bu");
  browser->click("#automatic summary");
  browser->type("\t1");
  EXPECT_HOLDS(text("#problems"), "give a reason");
  browser->type("\tHard-coded\x1b");
  handIn("all.csv");
  EXPECT_EQ(text("#unsaved"), "Nothing unsaved");
  EXPECT_TRUE(browser->fitsAPhone());

  EXPECT_EQ(scores(), "12 11 5");
  EXPECT_HOLDS(read("out/students/ada_example/feedback.txt"), "sum.c:2: =Say \"why\", please");
  browser->open(here() / "out/students/ben_example/feedback.html");
  EXPECT_HOLDS(text(".finding"), "sum.c:3 =Say");
  browser->open(here() / "out/students/ben_example/staff.html");
  EXPECT_HOLDS(text("[data-line=\"3\"] + .comment"), "=Say");
}

TEST_F(MarkingPage, TypingGivesNoGradeThatWasNotMeant) {
  succeed("parlor mark out");
  open("all");
  browser->type("gMagic numbers\t-2\nm1,5\x1b");
  browser->type("ngMagic numbers\t5\nm7\x1b");  // Ada keeps her 2, and 7 of 5 is no mark.
  EXPECT_HOLDS(text("#problems"), "takes 0 to 5");
  browser->type("ngMagic numbers are all named\ngLong lines\t3\n");
  EXPECT_EQ(text("#total"), "Total: 7 of 15");
  press("#given .row:first-child", "Remove");
  EXPECT_EQ(text("#total"), "Total: 10 of 15");
  press("#removed", "Undo");
  EXPECT_EQ(text("#total"), "Total: 7 of 15");
  press("#given .row:first-child", "Edit");
  retype("#reason", "Very long lines\t1\n");
  handIn("all.csv");
  EXPECT_EQ(scores(), "9.5 5 9");
  EXPECT_FALSE(contains(read("out/students/cleo_example/feedback.txt"), "Long lines"));

  write({{"out/policy/comments.csv", "comment,points\nmagic numbers,-1\nNo header,-3\n"}});
  handIn("all (1).csv");
  EXPECT_EQ(scores(), "10.5 9 9");
  open("all");
  browser->type("gNo header\n");
  EXPECT_EQ(text("#total"), "Total: 6 of 15");
}

TEST_F(MarkingPage, ACorrectionByHandOutlastsTheBrowserAndItsCopies) {
  succeed("parlor mark out --among ann");
  open("ann");
  browser->type("gUntidy\t4\nngSlow\t3\n");
  handIn("ann.csv");
  succeed(
      "cd out/policy/marks; grep -v Slow ann.csv >'ann (1).csv'; sed -i '/Slow/d; s/,-4,/,-1,/' "
      "ann.csv");
  succeed("parlor mark out");
  EXPECT_EQ(scores(), "9 10 10");
  open("ann");
  browser->type("nm2\x1b");
  handIn("ann (2).csv");
  EXPECT_EQ(scores(), "9 10 12");

  // A sheet from before the correction is copied over all the others.
  succeed(
      "cd out/policy/marks; sed '1s/saved 2/saved 1/' 'ann (1).csv' >.old; rm *.csv; mv .old "
      "ann.csv; cd -; parlor report out");
  EXPECT_EQ(resultOf("ada_example").score, 9);
}

TEST_F(MarkingPage, ASecondMarkerSeesTheFirstOnesWorkAndSettlesADisagreement) {
  write({{"out/policy/marks/raj.csv",
          "student,task,points,reason,file,line\nada_example,adjust,-2,Untidy,sum.c,2\nada_example,"
          "ideas,3,,,\n"},
         {"out/policy/marks/kim.csv", "student,task,points,reason\nada_example,ideas,4,\n"}});
  succeed("parlor mark out --among zoe");
  EXPECT_HOLDS(resultOf("ada_example").open.at(0), "Two markers disagree on ideas");
  open("zoe");
  EXPECT_EQ(text("#work .comment"), "Untidy (by raj) (-2)");
  EXPECT_HOLDS(text("#problems"), "kim gave 4, and raj gave 3");
  browser->type("m5\x1b");
  handIn("zoe.csv");
  EXPECT_EQ(cat(resultOf("ada_example").score, join(resultOf("ada_example").open, "")), "13");

  succeed("sed -i 1d class/ada_example/sum.c; parlor grade lab class --out out");
  open("zoe");
  EXPECT_HOLDS(text("#given"), "For an earlier upload");
  press("#given", "Still holds");
  handIn("zoe.csv");
  EXPECT_TRUE(resultOf("ada_example").open.empty());
  press("#given", "Keep or move");
  retype("#line", "1\n");
  handIn("zoe.csv");
  EXPECT_HOLDS(read("out/students/ada_example/feedback.txt"), "sum.c:1: Untidy");
  EXPECT_EQ(resultOf("ada_example").score, 13);
}

TEST_F(MarkingPage, AnAnonymousPageNamesNobodyAndStaysSo) {
  write({{"out/policy/marks/ann.csv", "student,task,points,reason\nada_example,ideas,0,\n"}});
  succeed("parlor mark out --among ann,raj --anonymous");
  open("raj");
  browser->click("[data-line=\"2\"]");
  browser->type("Nice\nm5\x1b");
  handIn("raj.csv");
  EXPECT_EQ(succeed("grep -l 'sum.c:2: Nice' out/students/*/feedback.txt | wc -l; grep -c ,15,15, "
                    "out/grades.csv"),
            "1\n1\n");

  succeed("parlor mark out");
  for (const auto& [name, page] : readFolder(here() / "out/marking")) {
    for (const char* part : {"ada_", "ben_", "cleo"})
      EXPECT_FALSE(name.ends_with(".html") && contains(page, part)) << name << part;
  }
  browser = std::make_unique<Browser>(here() / "downloads");  // On another machine.
  open("raj");
  EXPECT_EQ(text("#work .comment"), "Nice");
}

TEST_F(MarkingPage, LoadingASheetLosesNothing) {
  succeed("parlor mark out");
  write({{"own.csv",
          "Week 3\r\nStudent;Task;Points;Reason\r\nada_example;ideas;2,5;\"Good;\r\nbut "
          "\"\"long\"\"\"\r\n;;;\r\nben_example;ideas;1;\r\nstranger;ideas;1;\r\n"}});
  open("all");
  browser->type("nm4\x1b");
  load("own.csv");
  EXPECT_HOLDS(text("#problems"), "not on this page (1)");
  handIn("all.csv");
  EXPECT_EQ(scores(), "12.5 14 10");
  EXPECT_EQ(resultOf("ada_example").tasks.back().note, "Good;\nbut \"long\"");

  // What was removed stays so, though its sheet has no ids and a spreadsheet saves it again.
  const std::string old = "student,task,points,reason\nada_example,adjust,-1.50,Untidy\n";
  write({{"out/policy/marks.csv", old},
         {"own.csv", old + "ada_example,idaes,1,\ncleo_example,ideas,80%,\n"}});
  succeed("parlor report out");
  open("all");
  show(0);
  press("#given", "Remove");
  load("own.csv");
  EXPECT_HOLDS(text("#problems"), "not possible (1); for which the page has something newer (1)");
  write({{"out/policy/marks.csv", replaceAll(old, "1.50", "1.5")}});
  handIn("all.csv");
  EXPECT_EQ(scores(), "12.5 14 14");
}

// One marker on two computers. The marks that are expected are kept beside, in plain variables.
TEST_F(MarkingPage, AnyOrderOfEditsSavesAndLoadsEndsInTheNewestEdit) {
  succeed("parlor mark out --among ann; mkdir saved");
  auto other = std::make_unique<Browser>(here() / "downloads");
  for (int i = 0; i < 2; ++i) {
    open("ann");
    std::swap(browser, other);
  }
  std::mt19937 chance(23);
  std::vector<size_t> marks(kStudents.size());
  std::vector<bool> isUntidy(kStudents.size());
  Strings sheets;
  const auto save = [&] {
    sheets.push_back(cat("saved/ann (", sheets.size(), ").csv"));
    saveAs(sheets.back());
  };
  const auto takeAStep = [&] {
    const size_t student = chance() % kStudents.size();
    const std::string sheet = sheets.empty() ? "" : sheets[chance() % sheets.size()];
    const size_t step = chance() % 8;
    if (step < 4) show(student);
    if (step < 2) {
      marks[student] = chance() % 6;
      retype("#manual input", cat(marks[student], '\x1b'));
      EXPECT_EQ(browser->read("notebook.marksFor(work(), 'ideas')[0]?.points"),
                cat(marks[student]));
    } else if (step < 4) {
      isUntidy[student] = !contains(text("#given"), "Untidy");
      isUntidy[student] ? browser->type("gUntidy\t2\n") : press("#given", "Remove");
    } else if (step == 4 || sheet.empty()) {
      save();
    } else if (step == 5) {
      load(sheet);
    } else {
      if (step == 6) succeed(cat("cp '", sheet, "' out/policy/marks; parlor mark out"));
      open("ann");
    }
  };
  for (int round = 0; round < 3; ++round) {
    for (int steps = 0; steps < 20; ++steps) {
      if (chance() % 2 == 0) std::swap(browser, other);
      takeAStep();
    }
    for (int i = 0; i < 2; ++i) {
      save();
      std::swap(browser, other);
    }
    succeed("cp saved/* out/policy/marks; parlor report out");
    for (size_t i = 0; i < kStudents.size(); ++i)
      EXPECT_EQ(resultOf(kStudents[i]).score, 10 + marks[i] - (isUntidy[i] ? 2 : 0)) << round;
  }
  EXPECT_EQ(other->complaints(), "");
}

}  // namespace
}  // namespace parlor
