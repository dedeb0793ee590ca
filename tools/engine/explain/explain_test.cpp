// Each mistake is a real program, put through the real compiler.
#include "tools/engine/explain/explain.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <csignal>

#include "tools/engine/process/process.h"

namespace parlor {
namespace {

struct Mistake {
  std::string name;
  std::string file;
  std::string code;    // The line that should be shown ends in "//!".
  std::string advice;  // A part of it.
  Files others;
};

Outcome runIn(const TemporaryFolder& folder, const Strings& arguments) {
  return run({.arguments = arguments,
              .folder = folder.path(),
              .environment = Strings{"LC_ALL=C", "PATH=" + environmentVariable("PATH"),
                                     "ASAN_OPTIONS=detect_leaks=0:handle_abort=1"}});
}

std::string oneLine(const std::string& text) { return join(splitWords(text), " "); }

void expectShownOnce(const std::string& text, const std::string& file, const Strings& lines,
                     size_t index) {
  EXPECT_TRUE(text.starts_with(cat(file, ", line ", index + 1, ":\n"))) << text;
  const std::string line = trim(lines[index]);
  EXPECT_EQ(replaceAll(text, line, "").size() + line.size(), text.size()) << text;
}

const std::vector<Mistake> kBuildMistakes = {
    {"Semicolon", "a.c", "int main() {\n  int a;\n  a = 1 //!\n  return a;\n}", "semicolon"},
    {"SemicolonAfterDeclaration", "a.cpp", "int main() {\n\tint a = 1 //!\n\n\treturn a;\n}",
     "semicolon"},
    {"ConditionAfterElse", "a.cpp", "void f(int a) {\n  if (a) {\n  } else (a < 1) { //!\n  }\n}",
     "else has no condition"},
    {"CommasInAFor", "a.cpp", "void f(int a) {\n  for (int i = 0, i < a, ++i) { //!\n  }\n}",
     "three parts"},
    {"CommasInAForInC", "a.c", "void f(int a) {\n  for (a = 0, a < 5, ++a) { //!\n  }\n}",
     "three parts"},
    {"ArrowForAComparison", "a.cpp", "bool f(int a) {\n  return a => 1; //!\n}", "with the = last"},
    {"MaxOfTwoTypes", "a.cpp", "#include <algorithm>\ndouble a = std::max(1, 2.5); //!\n",
     "the same type"},
    {"SemicolonAfterClass", "a.cpp", "struct A {\n} //!\nint main() {}", "semicolon"},
    {"Include", "a.cpp", "int main() {\n  std::cout << 1; //!\n}", "Add #include <iostream>"},
    {"IncludeInC", "a.c", "int main() {\n  bool a; //!\n}", "Add #include <stdbool.h>"},
    {"Sliced", "a.cpp", "struct A { virtual int f() const = 0; };\nA all[2]; //!\n", "only a base"},
    {"ConstForgotten", "a.cpp",
     "struct A { virtual int f() const = 0; };\nstruct B : A { int f(); };\nB one; //!\n",
     "any const at the end"},
    {"PrivateBase", "a.cpp", "struct A {};\nclass Bee : A {};\nA* one = new Bee; //!\n",
     "does not say public"},
    {"ClassNameForgotten", "a.cpp", "int f() const { return 1; } //!\n", "the class's name and ::"},
    {"ChangesAConst", "a.cpp", "void f(const int& a) {\n  a -= 1; //!\n}", "remove the const"},
    {"DotH", "a.cpp", "#include <iostream.h> //!\n", "have no .h"},
    {"NoStd", "a.cpp", "#include <string>\nvoid f() {\n  string a; //!\n}",
     "write std:: before it"},
    {"NoStdOutside", "a.cpp", "#include <string>\nstring a; //!\n", "write std:: before it"},
    {"DotOnAPointer", "a.cpp", "struct A { int b; } *a;\nint c = a.b; //!\n", "write ->"},
    {"DotOnASmartPointer", "a.cpp",
     "#include <memory>\nstruct A { int b; };\nstd::unique_ptr<A> a;\nint c = a.b; //!\n",
     "write ->"},
    {"StringAndChar", "a.cpp", "#include <string>\nstd::string a;\nbool b = a == 'y'; //!\n",
     "single quotes"},
    {"NewForAUniquePointer", "a.cpp",
     "#include <memory>\n#include <vector>\nvoid f(std::vector<std::unique_ptr<int>> a) {\n  "
     "a.push_back(new int); //!\n}",
     "make_unique"},
    {"Conio", "a.c", "#include <conio.h> //!\n", "only on Windows"},
    {"ScanfS", "a.cpp", "int main() {\n  scanf_s(\"\"); //!\n}", "Microsoft"},
    {"ScanfSInC", "a.c", "int main() {\n  scanf_s(\"\"); //!\n}", "Microsoft"},
    {"Capitals", "a.c", "#include \"Die.h\" //!\n", "there is die.h", {{"die.h", ""}}},
    {"NoHeader", "a.c", "#include <iostream> //!\n", "no file called iostream"},
    {"Undeclared", "my game.c", "int main() {\n  return score; //!\n}", "the name score"},
    {"Misspelt", "a.cpp", "int score;\nint main() {\n  return scor; //!\n}", "the name scor."},
    {"OpenBrace", "a.cpp", "int main() {\n  if (1) {\n} //!", "never closed"},
    {"SpareBrace", "a.cpp", "int main() {\n}\n} //!", "closes nothing"},
    {"Bracket", "a.c", "int main() {\n  return (1 + 2; //!\n}", "round brackets"},
    {"Else", "a.c", "int main() {\n  if (1); {}\n  else {} //!\n}", "has no if"},
    {"CurlyQuote", "a.c", "char* a = “hi”; //!\n", "curly quote"},
    {"OpenString", "a.c", "char* a = \"hi; //!\n", "no second \""},
    {"CharAndString", "a.cpp", "bool f(char c) {\n  return c == \"y\"; //!\n}", "single quotes"},
    {"Assignment", "a.c", "void f(int a) {\n  if (a + 1 = 2) {} //!\n}", "write =="},
    {"Arguments", "a.c", "void f(int a) {\n  f(); //!\n}", "arguments of this call"},
    {"Private", "a.cpp", "class A { int b; } a;\nint c = a.b; //!\n", "public functions"},
    {"Override", "a.cpp",
     "struct A { virtual void f() const; };\nstruct B : A { void f() override; }; //!\n", "const"},
    {"Twice", "a.cpp", "struct A {};\nstruct A {}; //!\n", "struct A is defined twice"},
    {"InsideATemplate", "a.cpp", "#include <utility>\nstd::pair<void, int> p; //!\n",
     "but not its definition"},
    {"NoBody",
     "a.cpp",
     "int f(int);\nint main() {\n  return f(1); //!\n}",
     "f(int) is used",
     {{"BUILD", "srcs = []"}, {"b.cpp", "int f(int);"}}},
    {"Virtual", "a.cpp", "struct A { virtual void f(); };\nint main() { A a; } //!",
     "The class A declares a virtual"},
    {"TwoMains",
     "a.c",
     "int main() { return 1; }",
     "Two of your files",
     {{"old.c", "int main() {}"}}},
    {"Utf16", "a.c", std::string("\xFF\xFEi\0n\0t\0", 8), "saved as UTF-16"},
    {"NoMain", "a.c", "int Main() { return 0; }", "no main function"},
    {"NotInTheTable", "a.c", "int main() {\n  break; //!\n}", "error: break statement not within"},
};

// What a student is told of these files: the errors or, if there are none, the warnings.
std::string explanationOf(const Files& sources, const Strings& flags) {
  const TemporaryFolder folder;
  writeFolder(folder.path(), sources);
  Strings command = {"gcc", "-g"};
  append(command, flags);
  for (const auto& [name, code] : sources) {
    if (isSource(name)) command.push_back(name);
    if (name.ends_with(".cpp")) command[0] = "g++";
  }
  const Outcome outcome = runIn(folder, command);
  if (outcome.succeeded()) return join(explainWarnings(outcome.errors, sources), "\n");
  const std::string text = explainBuildErrors(outcome.errors, sources);
  const size_t raw = text.find("The compiler's own words:\n  ");
  EXPECT_NE(raw, std::string::npos) << text;
  return text.substr(0, raw);
}

void expectExplained(const Mistake& mistake, const Strings& flags = {}) {
  SCOPED_TRACE(mistake.name);
  Files sources = mistake.others;
  sources[mistake.file] = mistake.code;
  const std::string text = explanationOf(sources, flags);
  EXPECT_TRUE(contains(oneLine(text), mistake.advice)) << text;
  const Strings lines = splitLines(mistake.code);
  for (size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].ends_with("//!")) expectShownOnce(text, mistake.file, lines, i);
  }
}

TEST(BuildErrors, ShowTheLineOnceThenAdviceThenTheRawMessage) {
  for (const Mistake& mistake : kBuildMistakes) expectExplained(mistake);
}

const Strings kNoLink = {"-fsyntax-only", "-Wall"};

// The statement, marked, in a function. Stand-ins for the library's headers keep the tests quick.
std::string programWith(const std::string& file, const std::string& statement) {
  const std::string classes =
      "struct Dice { int sum() const; void roll(); int back(); int back() const; } dice, *cup;\n"
      "namespace std { using ::rand; struct Stream { Stream& operator<<(int); Stream& "
      "operator<<(bool); explicit operator bool(); template <class T> Stream& operator>>(T&); } "
      "cout, cin; }\n"
      "using std::cin;\n";
  return cat("#define RAND_MAX 2147483647\nint rand(void); int getchar(void); int tolower(int);\n",
             "int scanf(const char*, ...); int take(void);\n", isCSource(file) ? "" : classes,
             "int play(int n) {\n  ", statement, " //!\n  return n;\n}\n");
}

void expectInEach(const Strings& files, const Strings& statements, const std::string& advice) {
  for (const std::string& file : files) {
    for (const std::string& statement : statements)
      expectExplained({statement, file, programWith(file, statement), advice}, kNoLink);
  }
}

TEST(AFunctionWithoutBrackets, IsNamedWithThem) {
  expectInEach({"a.cpp"},
               {"return dice.sum;", "n = dice.sum;", "int sum = dice.sum;", "auto all = dice.sum;",
                "if (dice.sum == 3) n++;", "std::cout << dice.sum;", "while (!dice.sum) n++;",
                "play(dice.sum);", "n += dice.sum;", "switch (dice.sum) {}"},
               "Write dice.sum().");
  expectInEach({"a.cpp"}, {"return cup->sum;", "n = 3 < cup->sum;"}, "Write cup->sum().");
  expectInEach({"a.cpp"}, {"dice.roll;"}, "Write dice.roll().");
  expectInEach({"a.cpp"}, {"n = dice.back;", "std::cout << dice.back;"}, "Write dice.back().");
  expectInEach({"a.c", "a.cpp"},
               {"return take;", "n = take;", "double half = take;", "if (take == 3) n++;",
                "if (take) n++;", "take;", "n = take % 6;", "__builtin_printf(\"%d\", take);"},
               "Write take().");
  expectInEach({"a.cpp"}, {"std::cout << take;"}, "Write take().");
}

TEST(AFunctionWithoutBrackets, IsNotBlamedForOtherMistakes) {
  expectInEach({"a.cpp"}, {"char sum = 0; return sum == \"y\";"}, "single quotes");
  expectInEach({"a.cpp"}, {"void (*later)(int) = take;", "n = &dice;"}, "wrong type");
}

const Files kStraights = {
    {"entry.h",
     "#pragma once\nstruct Entry { Entry(int = 0) {} virtual int score(int) const = 0; };"},
    {"large.h", "#include \"entry.h\"\nstruct Large : Entry { int score(int) const override; };"},
    {"tiny.h", "#include \"entry.h\"\nstruct Tiny : Entry { int score(int) const override; };"},
    {"small.h",
     "#include \"entry.h\"\nclass Small : public Entry {\n public:\n  Small();\n  Small(int n);\n"
     "  ~Small();\n  int score(int face) const override;\n  int run();\n  bool operator==(int);\n"
     "  friend int size(Small);\n private:\n  int run_;\n};"}};

void expectOfSmall(const std::string& code, const std::string& advice, const Strings& flags) {
  const std::string includes = "#include \"large.h\"\n#include \"small.h\"\n#include \"tiny.h\"\n";
  expectExplained({code, "small.cpp", includes + code, advice, kStraights}, flags);
}

TEST(AMethodWithoutItsClass, IsShownWithTheClassToWrite) {
  for (const auto& [code, name] : std::vector<std::pair<std::string, std::string>>{
           {"int score(int) const { return 1; } //!", "score"},
           {"int score(int) override { return 1; } //!", "score"},
           {"int run() { //!\n  return run_;\n}", "run"},
           {"int run() { //!\n  return this->run_;\n}", "run"},
           {"bool operator==(int) { return true; } //!", "operator=="},
           {"Small() : Entry(1) {} //!", "Small"},
           {"Small::Small() {}\nSmall(int n) { run_ = n; } //!", "Small"},
           {"~Small() {} //!", "~Small"}}) {
    for (const char* standard : {"-std=c++11", "-std=c++20"})
      expectOfSmall(code, cat("change ", name, " to Small::", name), {standard, "-fsyntax-only"});
  }
}

TEST(AMethodWithoutItsClass, IsFoundFromTheLinkersError) {
  expectOfSmall("int run() { return 4; } //!\nint main(int, char** p) { ((Small*)p)->run(); }",
                "change run to Small::run", {});
  expectOfSmall("Small::Small() {}\nint score(int) { return 1; } //!\nint main() {}",
                "change score to Small::score", {});
}

TEST(AMethodWithoutItsClass, IsNotConfusedWithAFunctionOfTheSameName) {
  for (const char* code :
       {"int Small::run() { return 1; }\nint run() {\n  return typo; //!\n}",
        "int run(int, int) {\n  return typo; //!\n}", "int size(Small) {\n  return typo; //!\n}"})
    expectOfSmall(code, "the name typo", kNoLink);
  expectOfSmall("int Small::score(int) const override { return 1; } //!", "Remove it", kNoLink);
}

TEST(AMisnamedHeader, IsNamedWithItsRightName) {
  const std::string code = "#include \"smallstraight.h\" //!\n";
  for (const char* name : {"SmallStraight.h", "small_straight.h", "smallstraight.hpp",
                           "smallstraight.h.txt", "smallstraight.h.h", "Small Straight.H"}) {
    for (const char* file : {"a.c", "smallstraight.cpp"})
      expectExplained(
          {name, file, code, cat("rename ", name, " to smallstraight.h"), {{name, ""}}});
  }
  expectExplained({"Others", "smallstraight.cpp", code, "no file called", {{"straight.h", ""}}});
}

void expectNoWarning(const Strings& files, const Strings& statements) {
  for (const std::string& file : files) {
    for (const std::string& statement : statements)
      EXPECT_EQ(explanationOf({{file, programWith(file, statement)}}, kNoLink), "") << statement;
  }
}

TEST(ALetterReadIntoANumber, IsWarnedOf) {
  expectInEach({"a.cpp"},
               {"int key = 0; std::cin >> key; if (key == 'n') n++;",
                "int key = 'y'; while ('y' == key) cin >> n >> key;",
                "long all = 0, key; cin >> key; return tolower(key) != 'y';",
                "double key{}; if (cin >> key) return key == 'q';",
                "int key; cin >> key; switch (key) { case '1': n++; }"},
               "make key a char.");
  expectInEach({"a.c", "a.cpp"},
               {"int key; scanf(\"%d\", &key); return key == 'y';",
                "int key = 0; do { scanf(\"%d %d\", &n, &key); } while (key != 'n');"},
               "make key a char. Then read it with \" %c\"");
}

TEST(ALetterReadIntoANumber, IsNotSeenInRightCode) {
  expectNoWarning({"a.c"},
                  {"int c = getchar(); return c == 'y';",
                   "int c; scanf(\"%d\", &c); n = c; c = getchar(); return c == 'y';",
                   "int c = getchar(); if (c == 'y') scanf(\"%d\", &c);",
                   "int c; scanf(\"%d\", &c); while ((c = getchar()) != 'y') n += c == 'n';",
                   "char c; scanf(\" %c\", &c); return c == 'y';",
                   "int c; scanf(\"%d\", &c); return c == '\\0';"});
  expectNoWarning({"a.cpp"}, {"char c; cin >> c; return c == 'y';",
                              "{ int c; cin >> c; } char c; cin >> c; return c == 'y';",
                              "int c; cin >> c; { char b, c; cin >> b >> c; return c == 'y'; }",
                              "int code; cin >> code; return code >= 'a' && code != 'z';",
                              "int code; cin >> code; if (code != ' ') std::cout << (char)code;",
                              "int bits = 'a'; return (n >> bits) + (bits == 'a');"});
}

TEST(RandDividedAsAWholeNumber, IsWarnedOf) {
  expectInEach({"a.c", "a.cpp"},
               {"n = rand() / RAND_MAX * 21 + 1;", "n = rand() / (RAND_MAX + 1);",
                "n = (double)(rand() / RAND_MAX) * 21;", "n = 1 + rand() / RAND_MAX * 21.0;",
                "n = 21.0 * (rand() / (RAND_MAX + 1u));", "n = 21 * rand() / RAND_MAX;"},
               "almost always gives 0");
  expectInEach({"a.cpp"}, {"return std::rand() / RAND_MAX;"}, "almost always gives 0");
}

TEST(RandDividedAsAWholeNumber, IsNotSeenInRightCode) {
  expectNoWarning({"a.cpp"},
                  {"n = (double)rand() / RAND_MAX;", "n = (double)std::rand() / RAND_MAX;",
                   "n = 21.0 * rand() / RAND_MAX;", "n = 1.0 * 21 * rand() / RAND_MAX;",
                   "n = rand() / (RAND_MAX + 1.0);", "n = rand() / (RAND_MAX / 21 + 1);",
                   "n = static_cast<double>(rand()) / RAND_MAX;", "n = rand() / (double)RAND_MAX;",
                   "n = 21LL * rand() / RAND_MAX;", "n = 0.5 * -21 * rand() / RAND_MAX;",
                   "n = rand() * 21.0 / RAND_MAX;", "n = rand() / ((RAND_MAX + 1u) / 6);",
                   "/* rand() / RAND_MAX */"});
}

// One program serves all, since the sanitizers are slow to compile. Case N crashes on line N + 9.
constexpr std::string_view kCrashes = R"(#include <cassert>
#include <cstdlib>
#include <string>
#include <vector>
int endless(int depth);
int main(int, char** words) {
  int zero = 0, three[3] = {}, *none = nullptr, *heap = new int[3];
  switch (std::atoi(words[1])) {
    case 0: return three[zero + 3];
    case 1: return heap[zero + 3];
    case 2: return std::vector<int>(3)[3];
    case 3: return std::vector<int>(3).at(3);
    case 4: return *none;
    case 5: delete[] heap; return heap[1];
    case 6: delete[] heap; delete[] heap; break;
    case 7: return std::stoi("three");
    case 8: throw 8;
    case 9: assert(zero > 0); break;
    case 10: return 10 / zero;
    case 11: return std::vector<int>().back();
    case 12: return endless(0); } } int endless(int depth) { return endless(depth + 1) + 1; }
)";

TEST(Crashes, ShowTheLineOnceThenAdvice) {
  const Strings advice = {"element 3 of an array", "Index out of range", "Index out of range",
                          "Index out of range",    "null pointer",       "Use after free",
                          "given back twice",      "not a number",       "nothing caught it",
                          "zero > 0 was false",    "divided by zero",    "is empty",
                          "calls itself"};
  const Files sources = {{"game.cpp", std::string(kCrashes)}, {"stl_vector.h", "Not this one."}};
  const TemporaryFolder folder;
  writeFolder(folder.path(), sources);
  ASSERT_TRUE(runIn(folder, {"g++", "-g", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS",
                             "game.cpp"})
                  .succeeded());
  for (size_t i = 0; i < advice.size(); ++i) {
    const Outcome outcome = runIn(folder, {folder.path() / "a.out", cat(i)});
    const std::string text = explainCrash(outcome.errors, 0, sources);
    EXPECT_TRUE(contains(oneLine(text), advice[i])) << text;
    EXPECT_TRUE(contains(text, "The raw message:")) << text;
    expectShownOnce(text, "game.cpp", splitLines(kCrashes), i + 8);
  }
}

TEST(Crashes, ASignalAloneIsExplainedAndOrdinaryOutputIsNot) {
  EXPECT_TRUE(contains(oneLine(explainCrash("", SIGSEGV, {})), "segmentation fault"));
  EXPECT_TRUE(contains(explainCrash("", SIGTERM, {}), "signal 15"));
  EXPECT_EQ(explainCrash("You win.\nNo runtime error: all is well\n", 0, {}), "");
}

TEST(Explanations, ArePrintableAndShortWhateverTheyAreGiven) {
  EXPECT_TRUE(rc::check([](const std::string& noise, const std::string& code, unsigned char line) {
    const Files sources = {{"a.c", code}};
    std::string raw;
    for (int i = 0; i < 20; ++i) {
      raw += cat("a.c:", line + i, ":1: error: '", noise, i, "' undeclared\n", noise, "\n");
    }
    for (const std::string& text :
         {explainBuildErrors(raw, sources), explainCrash(raw, 6, sources)}) {
      RC_ASSERT(text == printable(text));
      RC_ASSERT(text.size() < 16000U);
    }
  }));
}

TEST(Advice, SpeaksTheStudentsLanguage) {
  for (const std::string file : {"a.c", "a.cpp"}) {
    const Files sources = {{file, "int main() {}"}};
    const std::string link = explainBuildErrors(
        "/usr/bin/ld: " + file + ":(.text+0x5): undefined reference to `twice'", sources);
    const std::string crash = explainCrash("free(): double free detected", SIGABRT, sources);
    EXPECT_EQ(contains(link, "ClassName::"), !isCSource(file)) << link;
    EXPECT_EQ(contains(crash, "delete"), !isCSource(file)) << crash;
    EXPECT_FALSE(contains(link + crash, "{{"));
  }
}

}  // namespace
}  // namespace parlor
