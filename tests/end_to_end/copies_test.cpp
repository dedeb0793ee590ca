// The page on copied work: that it stays current, and how it is used in a browser.
#include <algorithm>
#include <random>

#include "tests/end_to_end/browser.h"
#include "tests/end_to_end/workplace.h"
#include "tools/formats/archive.h"

namespace parlor {
namespace {

// A function of 12 lines, which is another for each number. All begin and end alike.
std::string madeUpFunction(unsigned number) {
  std::mt19937 chance(number);
  std::string code = cat("int work", number, "(int a, int b) {\n");
  for (int line = 0; line < 9; ++line) {
    code += "  a = b";
    for (int term = 0; term < 3; ++term) {
      code += cat(' ', "+-*"[chance() % 3]);
      code += cat(' ', chance() % 90);
    }
    code += ";\n";
  }
  return code + "  return a;\n}\n";
}

class Copies : public Workplace {
 protected:
  Copies() { succeed("parlor new lab"); }

  std::string program(const std::vector<unsigned>& functions) const {
    std::string code;
    for (const unsigned number : functions) code += madeUpFunction(number);
    return code + read("lab/reference/sum.c");
  }

  // "ada,ben" for each pair that scores 0.5 or more.
  Strings highPairs() const {
    Strings pairs;
    for (const std::string& row : splitLines(read("out/similarity.csv"))) {
      const Strings cells = split(row, ',');
      if (parseNumber(cells[2]).value_or(0) >= 0.5) pairs.push_back(cat(cells[0], ',', cells[1]));
    }
    std::ranges::sort(pairs);
    return pairs;
  }
};

TEST_F(Copies, GradeAndReportKeepThePairsCurrent) {
  write({{"class/ada/sum.c", program({1})},
         {"class/ben/sum.c", program({1})},
         {"class/cleo/sum.c", program({2})},
         {"spring/lab/kim/sum.c", program({2})},
         {"spring/lab/lee/sum.c", program({3})},
         {"web/sum.c", program({4})},
         {"web/more.h", "int more(void);\n"}});
  succeed("parlor grade lab class --out out");
  EXPECT_EQ(highPairs(), Strings{"ada,ben"});
  EXPECT_HOLDS(read("out/index.html"), "similarity.html");

  succeed("parlor similar out --against spring/lab --against web; rm -r spring web");
  write({{"class/ben/sum.c", program({4})}});
  succeed("parlor grade lab class --out out");
  EXPECT_EQ(highPairs(), (Strings{"ben,web", "cleo,spring/lab/kim"}));
  const auto written = fs::last_write_time(here() / "out/similarity.html");
  succeed("parlor report out");
  EXPECT_EQ(fs::last_write_time(here() / "out/similarity.html"), written);

  EXPECT_HOLDS(expectStatus(2, "parlor similar out --forget autumn"), "spring/lab");
  succeed("parlor similar out --forget spring/lab --forget web --anonymous");
  write({{"class/ben/sum.c", program({1})},
         {"out/policy/roster.csv", "student,group\nada,Heron\nben,Heron\ncleo,\n"}});
  succeed("parlor grade lab class --out out");
  EXPECT_EQ(highPairs(), Strings{});
  EXPECT_FALSE(contains(read("out/similarity.html"), "cleo"));

  write({{"out/similarity.csv", "mine"}});
  EXPECT_HOLDS(succeed("rm out/policy/roster.csv; parlor report out"), "so it stays");
  EXPECT_EQ(read("out/similarity.csv"), "mine");
  succeed("rm out/similarity.csv; parlor report out");
  EXPECT_EQ(highPairs(), Strings{"ada,ben"});

  succeed("mkdir all; cp -r out all/a; cp -r out all/b; rm all/b/.parlor/run.yaml");
  expectStatus(2, "parlor similar all");
  expectStatus(2, "parlor similar all/b");
  expectStatus(2, "echo mine >similarity.html; parlor similar class");
  EXPECT_FALSE(fs::exists(here() / "similarity.csv"));
}

TEST_F(Copies, PartnersThatADownloadNamesAreNoPair) {
  write({{"export/submission_1/sum.c", program({1})},
         {"export/submission_2/sum.c", program({2})},
         {"export/submission_3/sum.c", program({2})},
         {"export/submission_metadata.yml",
          "submission_1: {':submitters': [{':sid': ada}, {':sid': ben}]}\n"
          "submission_2: {':submitters': [{':sid': cleo}]}\n"
          "submission_3: {':submitters': [{':sid': dan}]}\n"}});
  for (const char* command : {"grade lab export", "similar export --exercise lab"}) {
    succeed(cat("rm -rf out; parlor ", command, " --out out"));
    EXPECT_EQ(highPairs(), Strings{"cleo,dan"});
    EXPECT_FALSE(contains(read("out/similarity.csv"), "ada,ben"));
  }
}

TEST_F(Copies, NoFeedbackZipSaysAnythingOfThem) {
  const std::string code = program({1, 2, 3});
  write({{"moodle/Ada Example_101_assignsubmission_file/sum.c", code},
         {"moodle/Zelda Quill_102_assignsubmission_file/sum.c", code},
         {"canvas/exampleada_101_9001_sum.c", code},
         {"canvas/quillzelda_102_9002_sum.c", code}});
  for (const std::string system : {"moodle", "canvas"}) {
    EXPECT_HOLDS(succeed(cat("rm -rf out; parlor grade lab ", system, " --out out")),
                 "the same as");
    succeed(cat("parlor export out --", system, "-feedback ", system, ".zip"));
    const Files feedback = readArchive(here() / (system + ".zip"));
    EXPECT_EQ(feedback.size(), 2);
    for (const auto& [name, text] : feedback) {
      for (const char* words : {"similar", "another's", "another&", "copied", "its code is"})
        EXPECT_FALSE(contains(lowerCase(text), words)) << name << ": " << words;
      EXPECT_FALSE(contains(lowerCase(text), contains(name, "101") ? "zelda" : "exampleada"))
          << name;
    }
  }
}

TEST_F(Copies, AnyoneCanBeLookedUpAndLinesLeadToTheirTwins) {
  REQUIRE_BROWSER();
  for (int i = 0; i < 9; ++i) write({{cat("class/ring", i, "/sum.c"), program({9})}});
  write({{"class/ada/sum.c", program({1, 2, 3, 4, 5, 6})},
         {"class/søren/sum.c", "// </script><img src=x>\n" + program({6, 4, 2, 5, 3, 1})},
         {"class/idle/sum.c", read("lab/starter/sum.c") + "int total = 0;\n"}});
  succeed("parlor similar class --exercise lab --out out");
  Browser browser(here() / "downloads");
  const auto text = [&](const std::string& selector) {
    return browser.read(cat("document.querySelector('", selector, "').innerText"));
  };
  browser.open(here() / "out/similarity.html");
  EXPECT_HOLDS(text("#rings li"), "A ring of 9 programs, the same but for names");
  EXPECT_HOLDS(text("#rings > ul > li:nth-child(2)"), "ada and søren");
  EXPECT_HOLDS(text("#unranked"), "1 student ");
  browser.click("#search");
  browser.type("soren");
  browser.click("#found a");
  browser.waitFor("!document.querySelector('#student').hidden");
  browser.click("#student li a");
  browser.waitFor("!document.querySelector('#pair').hidden");
  EXPECT_HOLDS(text(".sides"), "</script><img src=x>");
  EXPECT_FALSE(contains(text("#pair .facts"), "the same but"));

  // The first function is the last of the copy, which has one more line at its top.
  browser.click(R"(.sides [data-line="12"])");
  EXPECT_EQ(
      browser.read("[...document.querySelectorAll('.twin')].map(it => it.dataset.line).join()"),
      "12,73");
  EXPECT_EQ(browser.read("document.querySelectorAll('.sides .code')[1].scrollTop > 0"), "true");
  browser.read("document.querySelector('.passage').focus()");
  browser.type("\t");
  EXPECT_HOLDS(browser.read("document.activeElement.innerText"), "Passage 2 of");
  EXPECT_HOLDS(browser.read("document.querySelector('#hearing').textContent"),
               "Passage 1 sum.c, lines 62 to 73");
  EXPECT_TRUE(browser.fitsAPhone());

  browser.read("location.hash = 'student=idle'");
  browser.waitFor("!document.querySelector('#student').hidden");
  EXPECT_HOLDS(text("#student"), "too little");
  EXPECT_EQ(browser.complaints(), "");
}

}  // namespace
}  // namespace parlor
