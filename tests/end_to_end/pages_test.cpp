// The class page, the staff page and feedback, used in a real browser.
#include "tests/end_to_end/browser.h"
#include "tests/end_to_end/workplace.h"
#include "tools/course/report/report.h"
#include "tools/course/report/staff_page.h"

namespace parlor {
namespace {

const std::string kMarkup = "</script><img src=x><!--";
const std::string kShownRows =
    "[...document.querySelectorAll('#students tbody tr')].filter(it => it.offsetHeight)";

class Pages : public Workplace {
 protected:
  void SetUp() override {
    REQUIRE_BROWSER();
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

  std::optional<Browser> browser;
};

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
  browser->read("setTimeout(() => history.back())");  // Else the page may go before it answers.
  browser->waitFor("document.title.includes('the class') && document.readyState === 'complete'");
  EXPECT_TRUE(browser->fitsAPhone());
  EXPECT_EQ(scores(), "0.6,0.4,0.2");

  browser->read("document.getElementById('search').select()");
  browser->type("zoe");
  EXPECT_EQ(browser->read(kShownRows + ".map(it => it.querySelector('a').getAttribute('href'))"),
            "students/Zo%C3%AB%20%231/staff.html");
}

TEST_F(Pages, AStaffPageLeadsOnAndBackWithinTheViewOfTheClass) {
  const Exercise exercise = {
      .rubric = {.tasks = {{"one", "First", 50}, {"style", "Readable code", 50}}}};
  std::vector<Result> results;
  for (int i = 0; i < 60; ++i) {
    const Evidence evidence = {
        .tests = {{"one", {{"Counts", 1}}}, {"style", {{"Names", i % 2 == 0 ? i / 100.0 : 1}}}}};
    results.push_back(parlor::resultOf(exercise.rubric, {{cat("s", i)}, evidence}));
  }
  results[1].who.name = "Ada Example";
  results[3].who.name = "Søren Sample";
  results[5].who.aliases = {"kim@example.edu"};
  results[7].who.section = "Lab 1";
  results[9].who.section = "Lab 12";
  results[11].group = "Heron";
  writeClassReports(exercise, results, here());
  for (const size_t i : {8, 10}) writeStaffPage(exercise, results, i, {}, here());
  const auto arriveAt = [&](const std::string& title) {
    browser->waitFor(
        cat("document.title.endsWith('", title, "') && document.readyState === 'complete'"));
  };

  browser->open(here() / "index.html");
  const std::map<std::string, std::string> searches = {
      {"ada", "s1"},   {"soren", "s3"},          {"kim@example.edu", "s5"},
      {"lab 1", "s7"}, {"section lab 12", "s9"}, {"heron", "s11"}};
  for (const auto& [words, student] : searches) {
    browser->click("#search");
    browser->read("document.getElementById('search').select()");
    browser->type(words);
    EXPECT_EQ(browser->read(kShownRows + ".map(it => it.dataset.id)"), student) << words;
  }

  browser->click("[data-loss=style]");
  for (int clicks = 0; clicks < 2; ++clicks) browser->click("#task");
  EXPECT_EQ(text("[data-id=s10] .in-task"), "5 of 50");
  EXPECT_HOLDS(text("#filter"), "Only 30 of 60 students · Lost points in: Readable code");
  browser->click("[data-id=s10] a");
  arriveAt(": s10");
  browser->click("[rel=next]");
  arriveAt(": s8");
  EXPECT_EQ(text("[rel=prev]"), "← s10");
  browser->read("dispatchEvent(new Event('beforeprint'))");
  EXPECT_HOLDS(text(".tests"), "names");
  browser->click("#class");
  arriveAt("the class");
  EXPECT_EQ(text("#shown"), "Showing 30 of 30");
  EXPECT_EQ(browser->read(kShownRows + "[0].dataset.id"), "s58");
  EXPECT_EQ(browser->read("document.activeElement.innerText + ' ' + (scrollY > 0)"), "s8 true");
  EXPECT_TRUE(browser->fitsAPhone());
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
