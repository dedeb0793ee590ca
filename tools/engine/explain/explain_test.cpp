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
    {"ChangesAConst", "a.cpp", "void f(const int& a) {\n  a -= 1; //!\n}", "take the const away"},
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
    {"NotCalled", "a.cpp", "int draw();\nint a = draw; //!\n", "without calling it"},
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
    {"Else", "a.c", "int main() {\n  if (1); {}\n  else {} //!\n}", "lost its if"},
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

TEST(BuildErrors, ShowTheLineOnceThenAdviceThenTheRawMessage) {
  for (const Mistake& mistake : kBuildMistakes) {
    SCOPED_TRACE(mistake.name);
    Files sources = mistake.others;
    sources[mistake.file] = mistake.code;
    const TemporaryFolder folder;
    writeFolder(folder.path(), sources);
    Strings command = {isCSource(mistake.file) ? "gcc" : "g++", "-g"};
    for (const auto& [name, code] : sources) {
      if (isSource(name)) command.push_back(name);
    }
    const Outcome outcome = runIn(folder, command);
    const std::string text = explainBuildErrors(outcome.errors, sources);
    const size_t raw = text.find("The compiler's own words:\n  ");
    ASSERT_NE(raw, std::string::npos);
    EXPECT_TRUE(contains(oneLine(text.substr(0, raw)), mistake.advice)) << text;
    const Strings lines = splitLines(mistake.code);
    for (size_t i = 0; i < lines.size(); ++i) {
      if (lines[i].ends_with("//!")) expectShownOnce(text, mistake.file, lines, i);
    }
  }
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

}  // namespace
}  // namespace parlor
