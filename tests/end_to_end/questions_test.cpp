// `parlor questions`. The answers here are worked out from the program by hand.
#include <set>

#include "tests/end_to_end/workplace.h"
#include "tools/engine/base/json.h"

namespace parlor {
namespace {

constexpr const char* kProgram = R"(#include <stdio.h>
#define STEP 1;
static long add(long total, long number) {
  if (number < 0) total -= -number;
  else
    total += number;
  return total;
}
int main(void) {
  long total = 0, number;
  int count = 0;
  while (scanf("%ld", &number) == 1) {
    total = add(total, number);
    count = count + STEP;
  }
  switch (count) {
    case 0: puts("Total: 0"); break;
    default: printf("Total: %ld\n", total);
  }
  return 0;
}
)";

class AskingQuestions : public Workplace {
 protected:
  AskingQuestions() {
    succeed(
        "parlor new lab; rm -r lab/cases/*/*; sed -i 's/-std=gnu17/-ansi -pedantic -Werror/' "
        "lab/exercise.yaml; cp /dev/null lab/starter/sum.c");
    write({{"lab/cases/adding/a.in", "4 -1 6\n"},
           {"lab/cases/edges/b.in", ""},
           {"lab/reference/sum.c", kProgram},
           {"class/ada/sum.c", kProgram}});
  }

  Json ask(const std::string& options = "") {
    succeed("parlor questions out " + options);
    return Json::parse(read("out/questions.json"));
  }
};

TEST_F(AskingQuestions, EachRoundHasOthersAndEveryKeyIsRight) {
  succeed("parlor grade lab class --class --out out");
  const Json first = ask();
  EXPECT_EQ(first["students"]["ada"].size(), 5U);
  std::map<std::string, std::string> answers;
  std::set<std::string> kinds;
  for (int round = 1; round <= 8; ++round) {
    const Json questions = ask(cat("--round ", round));
    for (const Json& it : questions["students"]["ada"]) {
      EXPECT_TRUE(answers.emplace(it["text"], it["answer"]).second) << it;
      kinds.insert(it["kind"]);
    }
  }
  EXPECT_EQ(kinds, (std::set<std::string>{"change", "follow", "locate", "predict"}));
  const std::map<std::string, std::string> expected = {
      {"*call `add`*", "`main`, on line 13 of sum.c."},
      {"Line 16 uses `count`*", "It is set on lines 11 and 14."},

      {"*\"4 -1 6\"*value does line 4 give*first time?", "`total` becomes 3."},
      {"*\"4 -1 6\"*times does line 6 run?", "2 times"},
      {"*`if` on line 4, and `number` is 4*", "The one on line 6: `total += number;`"},
      {"*line 4 left its variable as it was*",
       R"(Line 1 would be "Total: 10" in place of "Total: 9".)"},
      {"*\"4 -1 6\"*statements of `main` never run?",
       "On line 17: `puts(\"Total: 0\");`\nOn line 17: `break;`"}};
  for (const auto& [pattern, answer] : expected) {
    const auto asked = std::ranges::find_if(
        answers, [&](const auto& it) { return matchesPattern(pattern, it.first); });
    EXPECT_EQ(asked == answers.end() ? "not asked" : asked->second, answer) << pattern;
  }
  succeed("rm -r out/.parlor/cache");
  EXPECT_EQ(ask(), first);
  const std::string key = first["students"]["ada"][0]["answer"];
  EXPECT_HOLDS(read("out/questions_key.html"), key);
  EXPECT_FALSE(contains(read("out/questions.html") + read("out/students/ada/feedback.html"), key));
}

TEST_F(AskingQuestions, NoKeyDependsOnAnUnsetVariable) {
  write({{"class/ada/sum.c",
          "#include <stdio.h>\nint main(void) {\n  char text[12];\n  int n = 0;\n  while (n < 12 "
          "&& text[n])\n    n++;\n  printf(\"%d\\n\", n > 5);\n  return 0;\n}\n"}});
  succeed("parlor grade lab class --class --out out");
  const Json all = ask();
  EXPECT_FALSE(all["students"]["ada"].empty());
  for (const Json& it : all["students"]["ada"]) EXPECT_EQ(it["kind"], "follow") << it;
}

TEST_F(AskingQuestions, PoorWorkGetsALineAndASampleStartsWithCopies) {
  const std::string longer = cat(kProgram,
                                 "int a(int x) { while (x > 9) x /= 2; return x * x + 3; }\nint "
                                 "b(int x) { return x > 2 ? a(x - 1) + b(x - 2) : 7; }\n",
                                 "int c(int *p, int n) { int i, s = 0; for (i = 0; i < n; i++) { "
                                 "if (p[i] % 2 && !s) s ^= p[i]; else s--; } return s; }\n");
  write({{"class/ada/sum.c", "int main(void) { return 0; }\n"},
         {"class/bo/sum.c", "int main(void) { oops }\n"},
         {"class/cy/sum.c", "int main(void) { volatile int i = 0;\n while (1) i = 0; }\n"},
         {"class/dee/sum.c", longer},
         {"class/eli/sum.c", replaceAll(longer, "count", "seen")}});
  succeed("parlor grade lab class --class --out out");
  const Json all = ask();
  EXPECT_EQ(all["notes"]["bo"], "The code does not compile.");
  EXPECT_HOLDS(all["notes"]["cy"].get<std::string>(), "ends properly");
  const Json sample = ask("--sample 2")["students"];
  EXPECT_TRUE(sample.size() == 2 && sample.contains("dee") && sample.contains("eli")) << sample;
}

}  // namespace
}  // namespace parlor
