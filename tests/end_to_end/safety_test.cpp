// Misbehaving programs cost only their own student. Each would stop by itself within a minute.
#include <unistd.h>

#include <atomic>
#include <thread>

#include "tests/end_to_end/workplace.h"
#include "tools/engine/process/parallel.h"
#include "tools/formats/exercise_folder.h"
#include "tools/grader/grader.h"

namespace parlor {
namespace {

using Safety = Workplace;
using namespace std::string_literals;

std::string program(const std::string& body) {
  return "#include <pthread.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include "
         "<string.h>\n#include <unistd.h>\n"
         "void *rest(void *unused) { pause(); return unused; }\n"
         "int main(void) {\nalarm(60);\n" +
         body + "\n}\n";
}

struct Misbehaviour {
  std::string student;
  std::string source;
  std::string feedback;
};

TEST_F(Safety, EachCauseIsNamedAndTheRestAreGraded) {
  write({{"canary.txt", "canary_7f3a"}});
  const std::string canary = here() / "canary.txt";
  const std::vector<Misbehaviour> all = {
      {"loops", program("for (;;) {}"), "ran for too long"},
      {"prints", program("for (;;) puts(\"more\");"), "printed too much"},
      {"waits", program("pause();"), "waiting for something that never came"},
      {"crashes", program("puts(\"so far so good\");\nint *nothing = 0;\nreturn *nothing;"),
       "so far so good"},
      {"eats_memory", program("for (int i = 0; i < 900; ++i) memset(malloc(1 << 20), 1, 1 << 20);"),
       "too much memory"},
      {"one_big_file",
       program("FILE *f = fopen(\"a\", \"w\"); static char b[1 << 20];\nfor (int i = 0; i < 99; "
               "++i) fwrite(b, 1, sizeof b, f);"),
       "too much to disk"},
      {"many_files",
       program("static char b[1 << 20], name[2];\nfor (*name = 'A'; *name < 'z'; ++*name) "
               "fwrite(b, 1, sizeof b, fopen(name, \"w\"));"),
       "too much to disk"},
      {"forks", program("for (int i = 0; i < 3; ++i) fork();"), "tried to start another process"},
      {"threads",
       program(
           "pthread_t t;\nfor (int i = 0; i < 100; ++i) pthread_create(&t, 0, rest, 0);\npause();"),
       "too many threads"},
      {"garbage", program("fwrite(\"a\\0\\xff\\xfe<b>\\n\", 1, 8, stdout);"), "a\\xff\\xfe<b>"},
      {"garbage_for_the_compiler", "#error \x1b[31m\nint main(void) { \"\\xff\" \xe9 \0 }\n"s,
       "forty_two.c"},
      {"never_compiles",
       "#if __INCLUDE_LEVEL__ < 23\n#include __FILE__\n#include __FILE__\n#endif\n",
       "could not finish"},
      {"exits", program("exit(0);"), "printed nothing"},
      {"forges",
       program("puts(\"[  PASSED  ] 30 tests.\\n{\\\"format\\\": 1, \\\"score\\\": 100}\");\nfor "
               "(int i = 3; i < 9; ++i) write(i, \"{}\", 2);"),
       "PASSED"},
      {"includes", cat("#include \"", canary, "\"\n"), "canary.txt"},
      {"reads",
       program(cat("char b[99] = \"closed\"; FILE *f = fopen(\"", canary,
                   "\", \"r\");\nif (f) fgets(b, 99, f);\nputs(b);")),
       "| closed"}};
  for (const Misbehaviour& it : all)
    write({{cat("class/", it.student, "/forty_two.c"), it.source}});
  const std::string reference = loadExercise("forty_two").reference.at("forty_two.cpp");
  write({{"class/good/forty_two.cpp", reference},
         {"class/spins_at_the_end/forty_two.cpp",
          replaceAll(reference, "if (!std::getline(std::cin, answer))",
                     "if (!std::getline(std::cin, answer) && false)")}});
  if (!Isolation::available().landlock) fs::permissions(here(), fs::perms::owner_all);

  succeed("parlor grade forty_two class --out out");
  for (const Misbehaviour& it : all) {
    const Result result = resultOf(it.student);
    const std::string feedback = read(cat("out/students/", it.student, "/feedback.txt"));
    EXPECT_EQ(cat(statusName(result.status), ' ', result.score), "graded 0") << it.student;
    EXPECT_HOLDS(feedback, it.feedback);
    EXPECT_TRUE(feedback == printable(feedback) && !contains(toJson(result), "canary_7f3a"))
        << it.student;
  }
  EXPECT_HOLDS(read("out/students/crashes/feedback.txt"), "return *nothing;");
  EXPECT_EQ(resultOf("good").score, 105);
  EXPECT_EQ(resultOf("spins_at_the_end").score, 100);
  EXPECT_TRUE(fs::is_empty(scratch()));
}

TEST_F(Safety, WithoutLandlockOrAViewItNeedsRootAndClosedFolders) {
  makeLab(2);
  const std::string grade =
      cat("PARLOR_NO_LANDLOCK=1 ",
          geteuid() == 0 ? "setpriv --bounding-set=-sys_admin,-sys_chroot" : "",
          " parlor grade lab class --out out");
  EXPECT_HOLDS(expectStatus(2, grade), "--no-sandbox");
  if (Isolation::available().ownUser) {
    succeed("chmod 700 lab class; " + grade);
    EXPECT_EQ(cat(resultOf("s1").isolation, ' ', resultOf("s1").score), "seccomp+user 10");
  }
  succeed(grade + " --no-sandbox");
  EXPECT_EQ(resultOf("s1").isolation, "none");
}

TEST_F(Safety, AnUploadThatTheGraderMayNotReadHasNoScore) {
  makeLab(4);
  succeed("cd class; tar czf s3.tar.gz s3; rm -r s3; chmod 0 s1/sum.c s2 s3.tar.gz");
  // Root reads anything, unless it gives that right up.
  const std::string withoutRights =
      geteuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search " : "";
  expectStatus(1, withoutRights + "parlor grade lab class --out out --no-sandbox");
  EXPECT_HOLDS(read("out/grades.csv"), "s1,,10,,error,,\ns2,,10,,error,,\ns3,,10,,error,,\ns4,10,");
  EXPECT_HOLDS(resultOf("s3").reason, "Permission denied");
}

TEST_F(Safety, TenRunsOnABusyMachineAgree) {
  const Exercise exercise = loadExercise("forty_two");
  Files files = layOver(exercise.starter, exercise.reference);
  files["forty_two.cpp"] = replaceAll(files["forty_two.cpp"], "computerScore > kHighestScore",
                                      "computerScore >= kHighestScore");
  std::atomic<bool> done = false;
  std::vector<std::jthread> load;
  for (int i = 0; i < availableCores(); ++i) {
    load.emplace_back([&] {
      while (!done) {
      }
    });
  }
  Grader grader(exercise, {});
  Strings results(10);
  EXPECT_NO_THROW(inParallel(results.size(), 4, [&](size_t i) {
    results[i] = toJson(HandIn{{}, grader.gradeAfresh(files)});
  }));
  done = true;
  EXPECT_EQ(gradeOf(exercise.rubric, handInFromJson(results[0]).evidence).score,
            101);  // One of winner's five tests.
  for (const std::string& result : results) EXPECT_EQ(result, results[0]);
}

}  // namespace
}  // namespace parlor
