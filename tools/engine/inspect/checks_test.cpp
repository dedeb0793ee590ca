// Every check on real C and C++, through libclang.
#include "tools/engine/inspect/checks.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <regex>

namespace parlor {
namespace {

// Judges `files`, whose entry is main.c or main.cpp.
std::vector<Verdict> inspect(std::string_view checks, const Files& files,
                             const Files& starter = {}) {
  const TemporaryFolder folder;
  writeFolder(folder.path() / "work", files);
  writeFolder(folder.path() / "starter", starter);
  Inspection inspection{
      .entry = folder.path() / "work" / (files.contains("main.c") ? "main.c" : "main.cpp"),
      .starter = folder.path() / "starter",
      .cFlags = {"-std=gnu17"},
      .cppFlags = {"-std=c++20", "-fconcepts-diagnostics-depth=2"}};
  for (const auto& [name, text] : files) inspection.files.push_back(folder.path() / "work" / name);
  for (const std::string& check : splitWords(checks)) {
    inspection.checks.push_back(parseSourceCheck(check));
  }
  return judge(readProgram(inspection), inspection.checks);
}

Verdict inspectOne(std::string_view check, const std::string& code, const char* name = "main.cpp") {
  return inspect(check, {{name, code}}).front();
}

// Expects findings on exactly the lines that end in "//!".
void expectMarked(std::string_view check, const std::string& code, const char* name = "main.cpp") {
  std::set<size_t> marked;
  const Strings lines = splitLines(code);
  for (size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].ends_with("//!")) marked.insert(i + 1);
  }
  const Verdict verdict = inspectOne(check, code, name);
  std::set<size_t> found;
  for (const SourceFinding& finding : verdict.findings) found.insert(finding.line);
  EXPECT_EQ(found, marked) << formatVerdicts({verdict}) << "\n" << code;
  EXPECT_EQ(verdict.fraction == 1, marked.empty()) << formatVerdicts({verdict});
  EXPECT_FALSE(contains(verdict.summary, "could not be read")) << code;
}

std::string sample(const std::string& name) {
  return readFile("tools/engine/inspect/testdata/" + name);
}

struct Rewrite {
  const char* pattern;
  const char* replacement;
};

std::string rewritten(std::string code, const std::vector<Rewrite>& rewrites) {
  for (const auto& [pattern, replacement] : rewrites) {
    code = std::regex_replace(code, std::regex(pattern), replacement);
  }
  return code;
}

// Indents the lines after the one with `first`, up to the one with `last`, by one more step.
std::string indented(std::string code, std::string_view first, std::string_view last) {
  const size_t start = code.find(first);
  const size_t length = code.find(last, start) - start;
  return code.replace(start, length, replaceAll(code.substr(start, length), "\n", "\n    "));
}

// One program in six styles. testdata/styles/ has two of them, as `clang-format` lays them out.
Files programInEachStyle() {
  const Rewrite elseBelow = {R"(\n( *)\} (else|catch))", "\n$1}\n$1$2"};
  const Rewrite bracesBelow = {R"(\n( *)(\S.*) \{(?=\n))", "\n$1$2\n$1{"};
  const Rewrite bracesAbove = {R"(([\w)])\n *\{\n)", "$1 {\n"};
  const Rewrite bracesIndented = {R"(\n( *(\{\n|\})))", "\n    $1"};
  const Rewrite blocksOpened = {R"(\n( *)(.*) \{ (.*;) \})", "\n$1$2\n$1{\n$1    $3\n$1}"};
  const Rewrite bodiesJoined = {R"(\)\n +(return 1|size--))", ") $1"};
  const Rewrite macroBraceBelow = {R"(do \{( +\\))", "do$1\n    {$1"};
  const Rewrite macroBraceIndented = {R"(do \{( +\\))", "do$1\n        {$1"};
  const Rewrite lambdaBelow = {R"( (\[&\]))", "\n        $1"};

  const std::string kr = sample("styles/kr.cpp");
  const std::string casesIn = indented(kr, "switch", "\n    }\n    if");
  const std::string membersIn = indented(casesIn, "  public:", "\n};");
  const std::string namespaceIn = indented(membersIn, "\nclass Pile", "\n} // namespace");
  const std::string lambdaIn = rewritten(indented(kr, "[&]", "\n    try"), {lambdaBelow});
  return {
      {"K&R", kr},
      {"GNU", sample("styles/gnu.cpp")},
      {"tabs", replaceAll(rewritten(kr, {elseBelow}), "    ", "\t")},
      {"two spaces", replaceAll(rewritten(casesIn, {bracesAbove, bodiesJoined}), "    ", "  ")},
      {"Allman", rewritten(namespaceIn, {elseBelow, bracesBelow, macroBraceBelow, blocksOpened})},
      {"Whitesmiths",
       rewritten(lambdaIn, {elseBelow, bracesBelow, bracesIndented, macroBraceIndented})}};
}

TEST(Formatting, NoConsistentStyleHasAFinding) {
  for (const auto& [name, code] : programInEachStyle()) {
    SCOPED_TRACE(name);
    expectMarked("formatting=0", code);
    expectMarked("formatting=0", "\xEF\xBB\xBF" + replaceAll(code, "\n", "\r\n"));
    expectMarked("formatting=0", replaceAll(code, "\n", "\r"));
  }
}

TEST(Formatting, OddButConsistentHabitsHaveNoFinding) {
  expectMarked("formatting=0", sample("habits.c"), "main.c");
}

TEST(Formatting, TabsAndSpacesMayMixAsInEmacs) {
  expectMarked("formatting=0", replaceAll(sample("styles/gnu.cpp"), "\n        ", "\n\t"));
}

TEST(Formatting, FindsEachKindOfFault) { expectMarked("formatting=0", sample("formatting.cpp")); }

TEST(Formatting, AnyOneShiftedStatementIsFoundWhereItIs) {
  std::mt19937 random(42);
  for (int round = 0; round < 20; ++round) {
    Strings lines = {"int main() {"};
    const size_t step = 2 + random() % 7;
    for (size_t depth = 1; depth <= 3; ++depth) {
      const std::string margin(depth * step, ' ');
      lines.insert(lines.end(), 3, margin + "main();");
      lines.push_back(margin + "while (main()) {");
    }
    std::string& shifted = lines[1 + random() % (lines.size() - 1)];
    shifted = (random() % 2 ? " " + shifted : shifted.substr(1)) + " //!";
    expectMarked("formatting=0", join(lines, "\n") + "\n}}}}", "main.c");
  }
}

TEST(Style, OneLineOrNoCodeEarnsNothing) {
  for (const char* code :
       {"int main(){int a=3,b=5,p=1;while(a+b){a--;b--;p=3-p;}}", "",
        "// Plays a game of beans, by Ada\nint main() { return 0; }", "\x7F\xFF{"}) {
    for (const Verdict& verdict :
         inspect("header=5 formatting=10 naming=25 magic_numbers=50 comments=5 function_comments=0",
                 {{"main.cpp", code}})) {
      EXPECT_EQ(verdict.fraction, 0) << verdict.check.name << " on " << code;
    }
  }
}

TEST(Naming, FindsOnlyNamesThatSayNothing) { expectMarked("naming=0", sample("naming.cpp")); }

TEST(Naming, SlidesPastTheThreshold) {
  const std::string code = "int main() { int a; int b; int beans; int pile; }";
  EXPECT_EQ(inspectOne("naming=50", code).fraction, 1);
  EXPECT_EQ(inspectOne("naming=25", code).fraction, 0.5);
  EXPECT_EQ(inspectOne("naming=0", code).fraction, 0);
}

TEST(MagicNumbers, FindsOnlyBareNumbers) {
  expectMarked("magic_numbers=0", sample("magic_numbers.cpp"));
}

TEST(MagicNumbers, SpelledValuesAreNoBetterThanBareOnes) {
  const std::string code = "const int NAME = 3; int main() { int beans = NAME; beans += NAME; }";
  EXPECT_EQ(inspectOne("magic_numbers=50", replaceAll(code, "NAME", "kMostTaken")).fraction, 1);
  for (const char* name : {"THREE", "kThree", "NUMBER_3", "n3"}) {
    EXPECT_EQ(inspectOne("magic_numbers=50", replaceAll(code, "NAME", name)).fraction, 0) << name;
  }
}

TEST(MagicNumbers, AListInBracesIsOneUse) {
  const Verdict verdict = inspectOne(
      "magic_numbers=50", "const int kPiles = 3; int main() { int piles[kPiles] = {3, 4, 5}; }");
  EXPECT_EQ(verdict.fraction, 1) << formatVerdicts({verdict});
}

TEST(Comments, PaddingDoesNotCount) {
  const auto withComment = [](const std::string& comment) {
    return inspectOne("comments=100", "int main() {\n" + comment + "\nint beans;\nbeans++;\n}")
        .fraction;
  };
  for (const char* padding :
       {"//\n//\n/* */", "// ------\n// ──────", "// comment 1\n// this is a comment", "// TODO",
        "// blah blah\n// asdf qwer", "// beans = beans + 1;\n// int spare;", "// x y\n// aaa bbb",
        "const char* text = \"// Counts the beans\";"}) {
    EXPECT_EQ(withComment(padding), 0) << padding;
  }
  EXPECT_EQ(withComment("// Count the beans 1\n// Count the beans 2"), 0.5);
  EXPECT_EQ(withComment("/* Start with none.\n * Then add a bean. */"), 1);
  EXPECT_EQ(withComment("// 豆を数える\n// Считаем бобы"), 1);
}

TEST(Comments, TheStartersOwnDoNotCount) {
  const Files files = {{"main.cpp", "int main() {\n  int beans;  // Beans in the pile\n}"}};
  EXPECT_EQ(inspect("comments=5", files)[0].fraction, 1);
  EXPECT_EQ(inspect("comments=5", files, files)[0].fraction, 0);
}

TEST(FunctionComments, MayStandInAnyUsualPlace) {
  expectMarked("function_comments=0", sample("function_comments.cpp"));
}

TEST(FunctionLength, CountsStatementsWhateverTheLayout) {
  const std::string code = "void one() { one(); }\nint main() { if (1) { one(); } else one(); }";
  for (const std::string& layout : {code, replaceAll(code, " ", "\n")}) {
    EXPECT_EQ(inspectOne("function_length=3", layout).fraction, 1);
    EXPECT_EQ(inspectOne("function_length=2", layout).fraction, 0.25);
  }
}

TEST(Header, MustBeFilledIn) {
  const std::string given = "// Bean Game\n// Author: <your name>\n// TODO: say what it does\n";
  const std::string code =
      "#include <stddef.h>\n// Write the whole game below here\nint main() { int a; }";
  const auto withHeader = [&](const std::string& header) {
    return inspect("header=5", {{"main.c", header + code}}, {{"main.cpp", given + code}})[0]
        .fraction;
  };
  EXPECT_EQ(withHeader(given), 0);
  EXPECT_EQ(withHeader(""), 0);
  EXPECT_EQ(withHeader("// Bean Game\n// Author: xxx\n// blah blah comment\n"), 0);
  EXPECT_EQ(withHeader("// Bean Game\n// Author: Ada King\n"), 0.4);
  EXPECT_EQ(withHeader("// Plays 42\n// Author: Ada King, 9/3/2026\n"), 1);
  EXPECT_EQ(withHeader("// 1 2 3 4 5\n"), 0.4);
  EXPECT_EQ(withHeader(given + "// Two players take beans in turn.\n"), 0.5);
  EXPECT_EQ(withHeader("\xEF\xBB\xBF/* Author: <Ada King>\r\n It does play Nim. */\r\n"), 1);
}

constexpr std::string_view kTools =
    "allocation arrays booleans file_io for_loops functions logical_operators nested_conditionals "
    "pointers strings structs switch";

// The tools that a program is credited with, as in kTools.
std::string toolsIn(const Files& files) {
  std::string checks;
  for (const std::string& tool : splitWords(kTools)) checks += cat("uses_", tool, "=1 ");
  Strings found;
  for (const Verdict& verdict : inspect(checks, files)) {
    if (verdict.fraction == 1) found.push_back(verdict.check.name.substr(5));
    EXPECT_FALSE(contains(verdict.summary, "could not be read") && !files.contains("broken"));
  }
  return join(found, " ");
}

struct Use {
  const char* code;
  const char* tools;
};

TEST(LanguageTools, EachIsFoundInCAndOnlyWhereMainReaches) {
  const std::string start =
      "#include <assert.h>\n#include <ctype.h>\n#include <stdbool.h>\n#include <stdio.h>\n"
      "#include <stdlib.h>\nint n;\nvoid helper(void) {}\ntypedef struct { int size; } Pile;\n"
      "int spare[3];\n";
  for (const auto& [code, tools] : std::vector<Use>{
           {"free(malloc(1));", "allocation"},
           {"int piles[3];", "arrays"},
           {"spare[0] = 1;", "arrays"},
           {"char cells[3]; cells[0] = 1;", "arrays"},
           {"int *piles = calloc(3, 4); piles[1] = 0;", "allocation arrays pointers"},
           {"bool done = false;", "booleans"},
           {"fclose(fopen(\"a\", \"r\"));", "file_io"},
           {"for (;;) {}", "for_loops"},
           {"atexit(helper);", "functions"},
           {"n = !n;", "logical_operators"},
           {"n = EOF == n || n;", "logical_operators"},
           {"if (n) { if (n) n++; }", "nested_conditionals"},
           {"if (n) n++; else { if (n) n++; }", "nested_conditionals"},
           {"int *pile = &n;", "pointers"},
           {"char line[9]; fgets(line, 9, stdin);", "strings"},
           {"char names[2][9];", "arrays strings"},
           {"Pile pile;", "structs"},
           {"switch (n) {}", "switch"},
           {"if (n) n++; else if (n) n--; else n = 0;", ""},
           {"if (n) assert(isdigit(n)); scanf(\"%d\", &n); while (true) n = n & 1 != 0;", ""},
           {"puts(\"for (;;) switch (n) malloc\"); /* bool *p = fopen(); */", ""}}) {
    EXPECT_EQ(toolsIn({{"main.c", cat(start, "int main(int argc, char *argv[]) {", code, "}")}}),
              tools)
        << code;
    EXPECT_EQ(toolsIn({{"main.c", cat(start, "void uncalled(void) {", code, "} int main() {}")}}),
              "")
        << code;
  }
}

TEST(LanguageTools, AreFoundInTheirCppForms) {
  EXPECT_EQ(toolsIn({{"main.cpp", sample("tools.cpp")}}), kTools);
}

TEST(LanguageTools, LookalikesInCppDoNotCount) {
  EXPECT_EQ(toolsIn({{"main.cpp", R"(
#include <iostream>
struct Unused { bool flag; };
int main() {
  int beans = 0;
  int& same = beans;
  auto uncalled = [] { for (;;) {} };
  std::cin >> same;
  if (std::cin.getloc() != std::cout.getloc()) std::cout << "beans" << std::endl;
})"}}),
            "");
}

TEST(LanguageTools, CallsAreFollowedThroughTemplatesVirtualsAndFiles) {
  const std::string header = R"(
struct Base { virtual void play() = 0; };
struct Game : Base { void play() override; void uncalled(); };
struct Shown { void show() { switch (1) {} } };
template <typename T> struct Box { void open(T item) { item.show(); } };)";
  EXPECT_EQ(toolsIn({{"game.h", header},
                     {"game.cpp",
                      "#include \"game.h\"\nvoid Game::play() { for (;;) {} }\n"
                      "void Game::uncalled() { new int; }"},
                     {"main.cpp",
                      "#include \"game.h\"\nint main() { Game game; Base& base = game; base.play();"
                      " Box<Shown>().open({}); }"}}),
            "for_loops functions structs switch");
}

TEST(Reading, SpareAndGivenFilesAreNotJudged) {
  const Files given = {{"die.c", "int roll(void){int a=9;a++;a++;return a;}"}};
  Files files = {{"main.c", "int roll(void), turn(void);\nint main() {\n  turn();\n  roll();\n}"},
                 {"turn.c", "int turn(void) {\n  return 7;\n}"},
                 {"a_old.c", "int turn(void){return 8;} int main(){int a=9;}"},
                 {"a_scratch.c", "int scratch(){int a=9; oops"},
                 {"unused.h", "int q = 9;"}};
  files.insert(given.begin(), given.end());
  const Verdict verdict = inspect("magic_numbers=0", files, given)[0];
  ASSERT_EQ(verdict.findings.size(), 1u) << formatVerdicts({verdict});
  EXPECT_TRUE(verdict.findings[0].file.ends_with("/turn.c"));
  EXPECT_EQ(verdict.findings[0].line, 2u);
  EXPECT_FALSE(contains(verdict.summary, "could not be read"));
}

TEST(Reading, AGivenDriverIsNotTheStudentsToAnswerFor) {
  Files files = {{"main.c", "int turn(void); int main(){int a=9;for(;;)turn();}"}};
  const Files given = files;
  files["turn.c"] = "// Takes one turn, by Ada King\nvoid turn(void) {\n  int beans;\n}";
  const auto verdicts = inspect("header=5 naming=0 uses_for_loops=1", files, given);
  EXPECT_EQ(verdicts[0].fraction, 1);
  EXPECT_EQ(verdicts[1].fraction, 1);
  EXPECT_EQ(verdicts[2].fraction, 0);
}

TEST(Reading, WithoutAMainEveryFunctionCounts) {
  EXPECT_EQ(toolsIn({{"main.c", "void sort(void) { for (;;) {} }"}}), "for_loops functions");
}

TEST(Reading, AHeaderOfAnotherFileCannotBreakThisOne) {
  EXPECT_EQ(toolsIn({{"main.cpp", "int abs; int main() { for (;abs;) {} }"},
                     {"spare.cpp", "#include <cstdlib>\n#include <missing>\n"}}),
            "for_loops");
}

TEST(Reading, CodeThatDoesNotCompileKeepsWhatCanBeRead) {
  EXPECT_EQ(toolsIn({{"broken", ""},
                     {"main.cpp",
                      "#include \"missing.h\"\nvoid play(int) { for (;;) {} }\n"
                      "int main() { bool done = unknown; play(1) }"}}),
            "booleans for_loops functions");
}

TEST(Reading, WhatWasKeptFollowsAnEditToAnIncludedFile) {
  const TemporaryFolder folder;
  const fs::path& here = folder.path();
  writeFolder(here, {{"main.cpp", "void play(); int main() { play(); }"},
                     {"play.cpp", "#include \"size.inc\"\nvoid play() { SIZE beans; }"}});
  const Inspection inspection{.checks = {parseSourceCheck("uses_booleans=1")},
                              .entry = here / "main.cpp",
                              .files = {here / "play.cpp", here / "size.inc"},
                              .cache = here / "cache"};
  for (const std::string type : {"int", "bool", "int", "bool"}) {
    writeFile(here / "size.inc", "#define SIZE " + type);
    EXPECT_EQ(judge(readProgram(inspection), inspection.checks)[0].fraction,
              type == "bool" ? 1 : 0);
  }
  EXPECT_EQ(readFolder(here / "cache").size(), 3u);  // main.cpp once, and play.cpp twice.
}

TEST(Reading, WhatWasKeptIsJudgedLikeWhatIsReadAfresh) {
  const TemporaryFolder cache;
  Inspection inspection{.entry = "tools/engine/inspect/testdata/styles/kr.cpp",
                        .cache = cache.path()};
  for (const std::string& check :
       splitWords("formatting=0 naming=0 magic_numbers=0 comments=50 "
                  "function_comments=0 function_length=3 uses_arrays=9")) {
    inspection.checks.push_back(parseSourceCheck(check));
  }
  const std::string afresh = formatVerdicts(judge(readProgram(inspection), inspection.checks));
  EXPECT_EQ(formatVerdicts(judge(readProgram(inspection), inspection.checks)), afresh);
}

TEST(Reading, DamagedCodeNeverFailsACheck) {
  std::mt19937 random(42);
  const std::string whole = sample("styles/kr.cpp");
  for (int round = 0; round < 60; ++round) {
    std::string code = whole;
    for (int cut = 0; cut < 3; ++cut) code.erase(random() % code.size(), random() % 40);
    if (round % 2) code.resize(random() % code.size());
    for (const Verdict& verdict :
         inspect("header=5 formatting=0 naming=0 magic_numbers=0 comments=5 "
                 "function_comments=0 function_length=3 uses_arrays=1",
                 {{"main.cpp", code}})) {
      EXPECT_TRUE(verdict.fraction >= 0 && verdict.fraction <= 1) << code;
      for (const SourceFinding& finding : verdict.findings) {
        EXPECT_TRUE(finding.line >= 1 && finding.line <= split(code, '\n').size()) << code;
      }
    }
  }
}

// Expects `forbid` to find just the lines that end in "//!", where the tests use these words.
void expectForbidden(const std::string& subject, Strings called, const std::string& code) {
  const TemporaryFolder folder;
  const std::string file = folder.path() / "main.cpp";
  writeFile(file, code);
  std::ranges::replace(called, std::string("main"), file);
  const ParsedProgram program =
      readProgram({.entry = file, .cppFlags = {"-std=c++20"}, .called = called});
  ASSERT_FALSE(program.hasErrors);
  std::set<size_t> found;
  for (const SourceFinding& it : checkForbidden(program, subject).findings) found.insert(it.line);
  const Strings lines = splitLines(code);
  for (size_t i = 0; i < lines.size(); ++i)
    EXPECT_EQ(found.contains(i + 1), lines[i].ends_with("//!")) << lines[i];
}

TEST(Forbid, CountsOnlyWhatTheTestsReach) {
  expectForbidden("strlen", {"main"}, R"(#include <string.h>
int unused() { return strlen(""); }
int usedByUnused() { return strlen(""); }
int alsoUnused() { return usedByUnused(); }
int byPointer() { return strlen(""); } //!
int early = strlen(""); //!
template <class T> int generic(T) { return strlen(""); } //!
struct Box {
  ~Box() { strlen(""); } //!
  int spare() { return strlen(""); }
};
struct Spare { Spare() { strlen(""); } };
int main() { Box box; auto f = byPointer; return f() + generic(1); })");
  expectForbidden("strlen", {"length", "List", "size"}, R"(#include <string.h>
static int helper() { return strlen(""); } //!
int length() { return helper(); }
struct List { int size(); int debug(); };
int List::size() { return strlen(""); } //!
int List::debug() { return strlen(""); }
int main() { return strlen(""); })");
  expectForbidden("globals", {"main"}, "int spare;\nint used; //!\nint main() { return used; }");
}

TEST(Forbid, TakesInTheFamilyOfAFunction) {
  expectForbidden("std::sort", {"main"}, R"(#include <algorithm>
#include <cstdlib>
int a[2];
void stable_sort() {}
int main() {
  std::stable_sort(a, a + 2); //!
  std::ranges::stable_sort(a); //!
  std::partial_sort_copy(a, a, a, a); //!
  qsort(a, 0, 0, nullptr); //!
  stable_sort();
  std::stable_partition(a, a, [](int) { return true; });
  return std::is_sorted(a, a + 2);
})");
}

}  // namespace
}  // namespace parlor
