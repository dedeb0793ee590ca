// The pages, used in a real browser.
#include "tests/end_to_end/browser.h"
#include "tests/end_to_end/workplace.h"
#include "tools/course/report/report.h"

namespace parlor {
namespace {

const std::string kMarkup = "</script><img src=x><!--";
const std::string kShownRows =
    "[...document.querySelectorAll('#students tbody tr')].filter(it => it.offsetHeight)";

class Pages : public Workplace {
 protected:
  void SetUp() override {
    if (Browser::find().empty())
      GTEST_SKIP() << "Install Chromium or Chrome, or name one in PARLOR_BROWSER.";
    browser.emplace(here() / "downloads");
  }

  void TearDown() override {
    if (browser) {
      EXPECT_EQ(browser->complaints(), "");
    }
  }

  std::string text(const std::string& selector) {
    return browser->read(cat("document.querySelector('", selector, "').innerText"));
  }

  // Three students of `sum`, with a manual task of 5 points.
  void gradeLab() const {
    succeed(
        "parlor new lab; echo '  - {id: ideas, title: Ideas, points: 5, manual: true}' "
        ">>lab/exercise.yaml");
    for (const std::string student : {"ada_example", "ben_example", "cleo_example"})
      write({{cat("class/", student, "/sum.c"),
              cat("// By ", student, ' ', kMarkup, '\n', read("lab/reference/sum.c"))}});
    succeed("parlor grade lab class --out out");
  }

  void saveAndReport(const std::string& sheet) {
    browser->type("s");
    succeed(cat("for i in $(seq 300); do [ -e downloads/", sheet,
                " ] || sleep 0.1; done\nmv downloads/", sheet,
                " out/policy/marks; parlor report out"));
  }

  std::optional<Browser> browser;
};

TEST_F(Pages, AMarkerWorksFromTheKeyboardAndTheStudentSeesTheComments) {
  gradeLab();
  succeed("parlor mark out");
  browser->open(here() / "out/marking/all.html");
  EXPECT_EQ(text("#left"), "3 of 3 left");
  EXPECT_HOLDS(text("#work"), kMarkup);

  browser->type("jjc=Say \"why\", please\t1\nm4\tNeat\x1b");
  browser->type("njjjc=Say \"why\", please\nm3\x1b");
  EXPECT_EQ(text("#left"), "1 of 3 left");
  EXPECT_HOLDS(text("#work .comment"), "please (-1)");  // The points came with the words.

  browser->open(here() / "out/marking/all.html");
  EXPECT_EQ(text("#left"), "1 of 3 left");
  EXPECT_EQ(text("#unsaved"), "Not yet saved to a file");
  browser->click("#bank input");
  browser->read("document.activeElement.select()");
  browser->type("2\x1bu");
  browser->click("#automatic summary");
  browser->type("\t1");
  EXPECT_HOLDS(text("#problems"), "give a reason");
  browser->type("\tHard-coded\x1b");
  saveAndReport("all.csv");
  EXPECT_EQ(text("#unsaved"), "Nothing unsaved");

  EXPECT_EQ(resultOf("ada_example").score, 10 + 4 - 2);
  EXPECT_EQ(resultOf("ben_example").score, 10 + 3 - 2);
  EXPECT_EQ(resultOf("cleo_example").tasks[0].mark, 1);
  EXPECT_HOLDS(read("out/students/ada_example/feedback.txt"), "sum.c:2: =Say \"why\", please");
  browser->open(here() / "out/students/ben_example/feedback.html");
  EXPECT_HOLDS(text(".finding"), "sum.c:3 =Say");
  browser->open(here() / "out/students/ben_example/staff.html");
  EXPECT_HOLDS(text("[data-line=\"3\"] + .comment"), "=Say");
  browser->click("[rel=next]");
  browser->waitFor("document.title.includes('cleo_example')");
}

TEST_F(Pages, AnAnonymousPageNamesNobodyAndItsSheetStillFindsThem) {
  gradeLab();
  succeed("parlor mark out --among ann,raj --anonymous");
  for (const char* name : {"ada_", "ben_", "cleo"})
    EXPECT_FALSE(contains(read("out/marking/ann.html"), name));
  browser->open(here() / "out/marking/raj.html");
  browser->click("[data-line=\"2\"]");
  browser->type("Nice\nm5\x1b");
  saveAndReport("raj.csv");
  EXPECT_EQ(succeed("grep -l 'sum.c:2: Nice' out/students/*/feedback.txt | wc -l; grep -c ,15,15, "
                    "out/grades.csv"),
            "1\n1\n");

  succeed("parlor mark out --among ann,raj --anonymous");
  browser.emplace(here() / "downloads");  // On another machine.
  browser->open(here() / "out/marking/raj.html");
  EXPECT_EQ(text("#work .comment"), "Nice");
}

TEST_F(Pages, ASheetIsLoadedAsASpreadsheetSavesIt) {
  gradeLab();
  succeed("parlor mark out");
  write({{"own.csv",
          "Week 3\r\nStudent;Task;Points;Reason\r\nada_example;ideas;2,5;\"Good;\r\nbut "
          "\"\"long\"\"\"\r\n;;;\r\n"}});
  browser->open(here() / "out/marking/all.html");
  browser->chooseFile("#load", here() / "own.csv");
  browser->waitFor("document.getElementById('left').innerText === '2 of 3 left'");
  saveAndReport("all.csv");
  EXPECT_EQ(resultOf("ada_example").score, 12.5);
  EXPECT_EQ(resultOf("ada_example").tasks.back().note, "Good;\nbut \"long\"");
}

TEST_F(Pages, TheClassPageSortsSearchesAndKeepsItsView) {
  const Exercise exercise = {
      .rubric = {.tasks = {{"one", "The first step", 50}, {"two", "Bad input", 50}}}};
  std::vector<Result> results;
  for (int i = 1; i <= 150; ++i) {
    const Evidence evidence = {
        .tests = {{"one", {{"Counts", i / 250.0}}},
                  {"two", {{kMarkup, i > 3 ? 1.0 : 0.0, "failed", kMarkup}}}}};
    results.push_back(parlor::resultOf(exercise.rubric, {{cat("s", i)}, evidence}));
  }
  results[7].who = {"Zoë #1", kMarkup};
  results[7].review = {kMarkup + std::string(300, 'x')};
  writeClassReports(exercise, results, here());
  writeStudentReports(exercise, results[0], here());
  const auto scores = [&] {
    return browser->read(kShownRows + ".slice(0, 3).map(it => it.cells[1].innerText)");
  };

  browser->open(here() / "index.html");
  EXPECT_EQ(browser->read(kShownRows + ".length"), "100");
  browser->click("#all");
  EXPECT_EQ(browser->read(kShownRows + ".length"), "150");
  browser->click("[data-loss=two]");
  EXPECT_EQ(text("#shown"), "Showing 3 of 3");
  browser->click("#chosen");
  browser->click("[data-loss=\"#1\"]");
  EXPECT_EQ(text("#shown"), "Showing 3 of 3");
  browser->click("#chosen");

  browser->click("#search");
  browser->type("BAD input");
  for (int clicks = 0; clicks < 2; ++clicks) browser->click("#students th.number button");
  EXPECT_EQ(scores(), "0.6,0.4,0.2");
  browser->click("a[href=\"students/s1/feedback.html\"]");
  browser->waitFor("document.title.includes('feedback for s1')");
  browser->read("history.back()");
  browser->waitFor("document.title.includes('the class') && document.readyState === 'complete'");
  EXPECT_TRUE(browser->fitsAPhone());
  EXPECT_EQ(scores(), "0.6,0.4,0.2");

  browser->read("document.getElementById('search').select()");
  browser->type("zoe");
  EXPECT_EQ(browser->read(kShownRows + ".map(it => it.querySelector('a').getAttribute('href'))"),
            "students/Zo%C3%AB%20%231/staff.html");
}

TEST_F(Pages, AStudentsOwnTextStaysTextAndFitsAPhone) {
  const std::string wide = kMarkup + std::string(300, 'x');
  const Exercise exercise = {.rubric = {.tasks = {{"one", "First", 50}}}};
  const Evidence evidence = {.tests = {{"one", {{wide, 0, wide, wide, {{wide, 1, wide, wide}}}}}},
                             .repairs = {wide}};
  writeStudentReports(
      exercise,
      parlor::resultOf(exercise.rubric, {{"ada", wide}, evidence}, {.adjustments = {{-1, wide}}}),
      here());
  browser->open(here() / "students/ada/feedback.html");
  EXPECT_TRUE(browser->fitsAPhone());
  EXPECT_HOLDS(text("h3"), wide);
}

}  // namespace
}  // namespace parlor
