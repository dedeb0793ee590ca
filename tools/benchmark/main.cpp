// benchmark [FIGURE...]: prints each figure of docs/performance.md as a ratio of two wall times
// from this run. Run it on an idle machine.
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>

#include "tools/benchmark/chromium.h"
#include "tools/benchmark/measure.h"
#include "tools/course/results/result.h"
#include "tools/engine/process/child.h"
#include "tools/formats/exercise_folder.h"

namespace parlor {
namespace {

// How to write and link a file of tests.
struct TestStyle {
  std::string key;
  std::string header;
  std::string heading;  // With N for a number.
  std::string equal;
  std::string main;
};

std::string stackTests(const TestStyle& style) {
  std::string code = cat("#include <", style.header, ">\n#include \"stack.h\"\n",
                         "#define CHECK_EQ(a, b) CHECK((a) == (b))\n");
  for (int n = 1; n <= 20; ++n) {
    code += cat(replaceAll(style.heading, "N", cat(n)), " {\n  Stack stack;\n  stack.push(\"", n,
                "\");\n  ", style.equal, "(stack.pop(), \"", n, "\");\n}\n");
  }
  return code;
}

class Benchmark {
 public:
  void cases() {
    const Files work = writeLabOfCases();
    compare(
        "20 cases, per student", [&] { return perStudent("lab", work, 40); },
        {{"a bare compile and runs", [&] { return bareC(work, kCases, "1 5\n"); }}},
        "at most 1.3x");
  }

  void judged() {
    const Files work = writeLabOfCases();
    fs::copy(here() / "lab", here() / "judged", fs::copy_options::recursive);
    fs::copy(kitPath("tools/benchmark/testdata/judge.cpp"), here() / "judged");
    writeRubricOfCases("judged", "", ", judge: judge.cpp");
    compare(
        "20 judged cases, per student", [&] { return perStudent("judged", work, 20); },
        {{"exact ones", [&] { return perStudent("lab", work, 20); }}}, "at most 1.5x");
  }

  void make() {
    Files work = writeLabOfCases();
    writeRubricOfCases("lab", "build: make\n", "");
    for (const char* part : {"a", "b", "c"})
      work[cat(part, ".c")] = cat("#include <stdio.h>\nvoid ", part, "(void) { puts(\"\"); }\n");
    work["Makefile"] = "CFLAGS = -Wall -O2\nsum: sum.o a.o b.o c.o\n";
    writeFolder(here() / "lab/reference", work);
    writeFolder(here(), work);
    const auto bare = [&] {
      must({"make", "-B", "sum"});
      for (int i = 0; i < kCases; ++i) must({"./sum"}, "1 5\n");
    };
    compare(
        "A Make project with 20 cases, per student", [&] { return perStudent("lab", work, 10); },
        {{"a bare make and runs",
          [&] {
            return timed([&] {
                     for (int i = 0; i < 10; ++i) bare();
                   }) /
                   10;
          }}},
        "at most 1.3x");
  }

  void unitTests() {
    writeFile(here() / "catch_main.cpp",
              "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n");
    must({"g++", "-c", "catch_main.cpp"});
    unitTestsIn(
        {"gtest", "gtest/gtest.h", "TEST(Stack, HoldsN)", "EXPECT_EQ", "-lgtest_main -lgtest"});
    unitTestsIn(
        {"catch2", "catch2/catch.hpp", "TEST_CASE(\"holds N\")", "CHECK_EQ", "catch_main.o"});
  }

  void fortyTwo() {
    makeClass(fortyTwoInC(), 1);
    grade("forty_two", 1);
    int games = 0;
    for (const std::string& range :
         split(resultFromJson(readFile(here() / "out/students/s1/results.json")).seeds, ',')) {
      const Strings ends = split(range, '-');
      games += static_cast<int>(*parseInteger(ends.back()) - *parseInteger(ends.front()) + 1);
    }
    compare(
        cat("Forty-Two in C (", games, " seeds), per student"),
        [&] { return perStudent("forty_two", fortyTwoInC(), 20); },
        {{"a bare compile and runs", [&] { return bareC(fortyTwoInC(), games, "y\ny\nn\n"); }}},
        "at most 3x");
  }

  void yahtzee() {
    const Exercise exercise = loadExercise("yahtzee");
    Files work = exercise.reference;
    std::erase_if(work, [&](const auto& it) {
      return exercise.starter.contains(it.first) && exercise.starter.at(it.first) == it.second;
    });
    writeFolder(here() / "bare", exercise.reference);
    must({"sh", "-ec", "cd bare; mkdir main; mv yahtzee.cpp test*.cpp main"});
    const Measure build = [&] {
      return timed([&] {
        must({"sh", "-ec",
              "cd bare; g++ -std=c++20 -c *.cpp; for main in main/*; do "
              "g++ -std=c++20 -I. $main *.o -lgtest_main -lgtest; done"});
      });
    };
    const Measure grading = [&] {
      constexpr int kStudents = 8;
      makeClass(work, kStudents);
      return grade("yahtzee", 1) / kStudents;  // With the time for the reference.
    };
    compare("Yahtzee, per student in a class of eight", grading,
            {{"compiling each file once", build}}, "at most 0.6x", 3);
  }

  void again() {
    makeClass(fortyTwoInC(), 100);
    const double first = grade("forty_two", 2);
    const double second = bestOf3([&] { return grade("forty_two", 2); });
    show("An unchanged class of 100 again", second, first, "at most 0.02x");
    writeFolder(here() / "class/new", personal(fortyTwoInC(), 0));
    show("One new upload, against one of those 100", grade("forty_two", 2) - second,
         2 * first / 100, "1x");
  }

  void jobs() {
    makeClass(fortyTwoInC(), 100);
    const auto afresh = [&](int jobs) {
      removeFolder(here() / "out");
      return grade("forty_two", jobs);
    };
    compare(
        "The time of 1 job", [&] { return afresh(1); }, {{"2 jobs", [&] { return afresh(2); }}},
        "at least 1.8x", 3);
  }

  void scale() {
    const Files work = writeLabOfCases();
    std::map<int, double> times;
    for (const int students : {300, 3000}) {
      makeClass(work, students);
      times[students] = grade("lab", 2);
    }
    show("3000 students against 300", times[3000], times[300], "at most 11x");
    std::printf("The grader's own peak memory for 3000: %lld MB (goal: under 200)\n",
                peakKb_ >> 10);
  }

  // Everyone hands in the same, so that only one is graded.
  void pages() {
    const Files work = loadExercise("nim").reference;
    std::map<int, double> classPage;
    std::map<int, double> markingPage;
    for (const int students : {30, 300, 3000}) {
      for (int n = 1; n <= students; ++n) writeFolder(here() / cat("class/s", n), work);
      grade("nim", 2);
      classPage[students] = timeToOpen("out/index.html");
      if (students > 300) continue;
      must({parlor(), "mark", "out"});
      markingPage[students] = timeToOpen("out/marking/all.html");
    }
    show("Opening the class page for 3000, against 300", classPage[3000], classPage[300],
         "at once");
    show("Opening a marking page for 300, against 30", markingPage[300], markingPage[30],
         "at once");
  }

  // Each class has only ten different programs, which makes the first run far shorter than a real
  // one.
  void course() {
    constexpr int kAssignments = 15;
    must({parlor(), "new", "lab"});
    const Files work = readFolder(here() / "lab/reference");
    std::map<int, double> times;
    std::map<int, double> peaks;
    std::map<int, double> pages;
    for (const int students : {100, 1000}) {
      const std::string folder = cat("course", students);
      std::string settings = "assignments:\n";
      std::string roster = "student\n";
      for (int n = 1; n <= students; ++n) roster += cat('s', n, '\n');
      for (int lab = 1; lab <= kAssignments; ++lab) {
        settings += cat("  - {name: lab", lab, ", exercise: ../lab}\n");
        for (int n = 1; n <= students; ++n)
          writeFolder(here() / folder / cat("downloads/lab", lab, "/s", n), personal(work, n % 10));
      }
      writeFolder(here() / folder, {{"course.yaml", settings}, {"roster.csv", roster}});
      times[students] = timeParlor({"course", folder, "--jobs", "2"});
      peaks[students] = static_cast<double>(peakKb_);
      pages[students] = timeToOpen(folder + "/grades/index.html");
    }
    const double again = bestOf3([&] { return timeParlor({"course", "course1000"}); });
    show("A course of 1000 and 15 assignments, with nothing new", again, times[1000],
         "at most 0.02x");
    show("Its first run, against 100 students", times[1000], times[100], "at most 11x");
    std::printf("It takes %.0f MB, which is %.1f times as much (goal: at most 11)\n",
                peaks[1000] / 1024, peaks[1000] / peaks[100]);
    show("Opening its page, against 100 students", pages[1000], pages[100], "at once");
  }

  void questions() {
    const Files sum = writeLabOfCases();
    for (const auto& [exercise, work] :
         std::map<std::string, Files>{{"lab", sum}, {"forty_two", fortyTwoInC()}}) {
      constexpr int kStudents = 20;
      const double grading = perStudent(exercise, work, kStudents);
      const double asking = timeParlor({"questions", "out", "--jobs", "1"}) / (kStudents + 1);
      show(cat("Questions on ", exercise, ", against grading, per student"), asking, grading,
           "at most 5x");
    }
  }

  void similar() {
    const Files work = loadExercise("nim").reference;
    const double grading = perStudent("nim", work, 4) * 10000 / 2;
    std::map<int, double> times;
    std::map<int, double> sizes;
    for (const int students : {1000, 3000, 10000}) {
      for (int n = 1; n <= students; ++n)
        writeFolder(here() / cat("class/s", n), scrambled(work, n));
      times[students] = timeParlor({"similar", "class", "--exercise", "nim"});
      sizes[students] = static_cast<double>(splitLines(readFile(here() / "similarity.csv")).size());
      if (students == 3000)
        std::printf("Comparing 3000 takes %lld MB (goal: under 1024)\n", peakKb_ >> 10);
    }
    show("Comparing 10000 Nim programs, against 1000", times[10000], times[1000], "at most 11x");
    show("The same, against grading them with 2 jobs", times[10000], grading, "at most 0.05x");
    std::printf("Its similarity.csv has %.1f times the rows (goal: at most 10)\n",
                sizes[10000] / sizes[1000]);
  }

  void check() {
    for (const char* game : {"forty_two", "nim", "yahtzee"}) checkAfterAnEdit(game);
  }

  // An early lesson, one with a source check, one with valgrind and one with GoogleTest.
  void lessons() {
    must({parlor(), "handout", "cpp", "cpp"});
    must({"cpp/check", "--list"});
    for (const std::string name : {"08_if", "23_structs", "27_new", "39_testing"}) {
      const Exercise lesson = loadExercise(name);
      const std::string file = lesson.rubric.expectedFiles.at(0);
      int edits = 0;
      const Measure check = [&] {
        writeFile(here() / "cpp/starter/lessons" / name / file,
                  personal(lesson.reference, ++edits).at(file));
        return timed([&] { must({"cpp/check", name}); }) - 1;
      };
      const Measure compile = [&] {
        return timed([&] {
          must({"g++", "-std=c++20", "-c", cat("cpp/starter/lessons/", name, '/', file)});
        });
      };
      check();
      compare(name + ": check after an edit, less one second", check, {{"g++", compile}},
              "at most 1x", 3);
    }
  }

 private:
  const fs::path& here() const { return folder_.path(); }
  static std::string parlor() { return kitPath("parlor"); }
  static constexpr int kCases = 20;

  // Returns the reference.
  Files writeLabOfCases() const {
    must({parlor(), "new", "lab"});
    removeFolder(here() / "lab/cases");
    for (int i = 0; i < kCases; ++i) {
      const fs::path name = here() / "lab/cases" / cat(i);
      writeFile(name.string() + ".in", cat(i, " 5\n"));
      writeFile(name.string() + ".out", cat("Total: ", i + 5, '\n'));
    }
    writeRubricOfCases("lab", "", "");
    return readFolder(here() / "lab/reference");
  }

  void writeRubricOfCases(const std::string& lab, std::string_view topKeys,
                          std::string_view caseKeys) const {
    writeFile(here() / lab / "exercise.yaml",
              cat("name: lab\nprograms: {sum: sum.c}\n", topKeys,
                  "tasks: [{id: a, points: 1, cases: {folder: cases", caseKeys, "}}]\n"));
  }

  static Files fortyTwoInC() {
    return {{"forty_two.c", readFile(kitPath("tools/benchmark/testdata/forty_two.c"))}};
  }

  // The reference, with an edit to the file that has main.
  void checkAfterAnEdit(const std::string& game) {
    must({parlor(), "handout", game, game});
    const fs::path work = here() / game / "starter" / game;
    Files reference = loadExercise(game).reference;
    writeFolder(work, reference);
    int edits = 0;
    const auto editAndCheck = [&] {
      writeFile(work / (game + ".cpp"), personal(reference, ++edits).at(game + ".cpp"));
      Outcome outcome;
      const double seconds =
          timed([&] { outcome = run({.arguments = {here() / game / "check"}}); });
      if (!outcome.succeeded()) throw std::runtime_error(outcome.output + outcome.errors);
      return seconds;
    };
    editAndCheck();
    const std::string others = cat("$(ls *.cpp | grep -v -e ^test -e ^", game, ".cpp)");
    const auto inWork = [&](const std::string& script) {
      must({"sh", "-ec", cat("cd ", game, "/starter/", game, "; ", script)});
    };
    inWork(cat("for it in ", others, "; do g++ -std=c++20 -c $it -o ../$it.o; done"));
    const std::string line =
        cat("g++ -std=c++20 ", game, ".cpp $(find .. -name '*.o') -o ../a.out");
    const std::map<std::string, Measure> compiling = {
        {"g++", [&] { return timed([&] { inWork(line); }); }}};
    compare(
        game + ": check after an edit, less one second", [&] { return editAndCheck() - 1; },
        compiling, "at most 1.5x", 9);
    if (game != "forty_two") return;
    const Measure first = [&] {
      removeFolder(here() / game / ".parlor/kept");
      return editAndCheck() - 2;
    };
    compare(game + ": the first check, less two seconds", first, compiling, "at most 3x");
  }

  void unitTestsIn(const TestStyle& style) {
    const Files source = {{"stack.cpp", readFile(kitPath("tools/benchmark/testdata/stack.cpp"))}};
    Files both = source;
    both["stack.h"] = readFile(kitPath("tools/benchmark/testdata/stack.h"));
    writeFolder(here(), both);
    writeFolder(here() / "stack/reference", source);
    writeFolder(
        here() / "stack",
        {{"starter/stack.h", both["stack.h"]},
         {"checks.cpp", stackTests(style)},
         {"exercise.yaml", cat("name: stack\nfiles: {expected: [stack.cpp]}\n",
                               "tasks: [{id: a, points: 1, ", style.key, ": checks.cpp}]\n")}});
    const std::string line =
        cat("g++ -std=c++20 -I. stack.cpp stack/checks.cpp ", style.main, "; ./a.out");
    const Measure plain = [&] { return timed([&] { must({"sh", "-ec", line}); }); };
    compare(
        style.key + ", own sources", [&] { return perStudent("stack", source, 10); },
        {{"plain g++", plain}}, "at most 0.5x", 3);
    compare(
        style.key + ", own headers too", [&] { return perStudent("stack", both, 10); },
        {{"plain g++", plain}}, "at most 0.8x", 3);
  }

  void must(const Strings& arguments, std::string_view input = "") const {
    const Outcome outcome = run({.arguments = arguments, .folder = here()}, input);
    if (!outcome.succeeded())
      throw std::runtime_error(
          cat(join(arguments, " "), " failed:\n", outcome.output, outcome.errors));
  }

  void makeClass(const Files& work, int students) const {
    for (const char* old : {"class", "out"}) removeFolder(here() / old);
    for (int n = 1; n <= students; ++n) writeFolder(here() / cat("class/s", n), personal(work, n));
  }

  double timeToOpen(const std::string& page) const {
    Strings command =
        headlessChromium(environmentVariable("PARLOR_BROWSER", "chromium"), "profile");
    append(command, {"--screenshot=page.png", "file://" + (here() / page).string()});
    return bestOf3([&] { return timed([&] { must(command); }); });
  }

  // Also notes the peak memory of Parlor itself, without its children.
  double timeParlor(Strings arguments) {
    arguments.insert(arguments.begin(), parlor());
    const Command command = {.arguments = arguments, .folder = here()};
    const Descriptor nothing(open("/dev/null", O_RDWR));
    return timed([&] {
      Child child(command, {nothing.get(), nothing.get(), 2, Descriptor(), Descriptor()});
      for (; !child.ended(); child.advance(std::chrono::milliseconds(20))) {
        const std::string status = readFile(cat("/proc/", child.pid(), "/status"));
        if (contains(status, "VmHWM:"))
          peakKb_ = parseInteger(splitWords(status.substr(status.find("VmHWM:")))[1]).value_or(0);
      }
      if (!child.outcome().succeeded()) throw std::runtime_error("parlor failed");
    });
  }

  double grade(const std::string& exercise, int jobs) {
    const double seconds =
        timeParlor({"grade", exercise, "class", "--class", "--out", "out", "--jobs", cat(jobs)});
    const Result result = resultFromJson(readFile(here() / "out/students/s1/results.json"));
    if (result.score < result.maxScore)
      throw std::runtime_error("the benchmark's students should earn full marks");
    return seconds;
  }

  // What is done once for a class, such as grading the reference, is done beforehand.
  double perStudent(const std::string& exercise, const Files& work, int students) {
    makeClass(work, 1);
    grade(exercise, 1);
    for (int n = 2; n <= students + 1; ++n)
      writeFolder(here() / cat("class/s", n), personal(work, n));
    return grade(exercise, 1) / students;
  }

  double bareC(const Files& work, int runs, std::string_view input) const {
    constexpr int kRounds = 10;
    writeFolder(here(), work);
    return timed([&] {
             for (int round = 0; round < kRounds; ++round) {
               must({"gcc", work.begin()->first, "-o", "program"});
               for (int i = 0; i < runs; ++i) must({"./program"}, input);
             }
           }) /
           kRounds;
  }

  TemporaryFolder folder_;
  long long peakKb_ = 0;
};

}  // namespace
}  // namespace parlor

int main(int argc, char** argv) {
  using namespace parlor;
  const std::vector<std::pair<std::string, void (Benchmark::*)()>> figures = {
      {"cases", &Benchmark::cases},        {"unit_tests", &Benchmark::unitTests},
      {"forty_two", &Benchmark::fortyTwo}, {"yahtzee", &Benchmark::yahtzee},
      {"again", &Benchmark::again},        {"jobs", &Benchmark::jobs},
      {"scale", &Benchmark::scale},        {"pages", &Benchmark::pages},
      {"judged", &Benchmark::judged},      {"make", &Benchmark::make},
      {"similar", &Benchmark::similar},    {"check", &Benchmark::check},
      {"course", &Benchmark::course},      {"questions", &Benchmark::questions},
      {"lessons", &Benchmark::lessons}};
  stopOnInterrupt();
  try {
    setenv("PARLOR_HOME", kitPath().c_str(), 1);
    unsetenv("BUILD_WORKING_DIRECTORY");
    int measured = 0;
    for (const auto& [name, measure] : figures) {
      if (argc == 1 || contains(Strings(argv + 1, argv + argc), name))
        (Benchmark().*measure)(), ++measured;
    }
    Strings names;
    for (const auto& [name, measure] : figures) names.push_back(name);
    if (measured == 0) throw UsageError("Name some of: " + join(names, " "));
    return 0;
  } catch (const Interrupted&) {
    return 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
