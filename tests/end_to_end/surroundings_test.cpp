// What a program finds around it in the sandbox: its folder, /tmp, and the tools that watch it.
#include "tests/end_to_end/workplace.h"
#include "tools/grader/grader.h"

namespace parlor {
namespace {

constexpr std::string_view kIncludes = R"(#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <locale.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>
#define TRY(call) if (!(call)) puts(#call);
)";

constexpr std::string_view kOrdinary = R"(
static void *quit(void *unused) { pthread_exit(unused); }
int main(void) {
  char file[] = "/tmp/aXXXXXX", folder[] = "/tmp/bXXXXXX";
  struct flock lock = {.l_type = F_WRLCK};
  struct stat status;
  sigset_t signals;
  pthread_t thread;
  const int own = open("f", O_RDWR | O_CREAT, 0644);
  TRY(truncate("f", 2) == 0 && stat("f", &status) == 0 && status.st_size == 2)
  TRY(flock(own, LOCK_EX) == 0 && fcntl(own, F_SETLK, &lock) == 0)
  TRY(mkfifo("pipe", 0600) == 0 && symlink("/", "root") == 0 && link("f", "g") == 0)
  TRY(sigpending(&signals) == 0 && kill(getpid(), SIGCONT) == 0)
  TRY(fopen("/tmp/x", "r") == NULL && fopen("/tmp/x", "w") && rename("/tmp/x", "x") == 0)
  TRY(creat("/tmp/x", 0600) >= 0 && tmpfile() && mkstemp(file) >= 0 && !closedir(opendir(mkdtemp(folder))))
  TRY(sem_trywait(sem_open("/s", O_CREAT | O_EXCL, 0600, 1)) == 0)
  TRY(fopen("/dev/stdin", "r") && fopen("/dev/null", "w") && setlocale(LC_ALL, ""))
  TRY(pthread_create(&thread, NULL, quit, NULL) == 0 && pthread_join(thread, NULL) == 0)
  puts("ok");
})";

constexpr std::string_view kWithoutMounts = "setpriv --bounding-set=-sys_admin";

class Surroundings : public Workplace {
 protected:
  // The input of the first task is a secret. `more` are further keys of the second.
  void writeLab(const std::string& more = "") const {
    write({{"lab/exercise.yaml",
            cat("name: lab\nprograms: {p: p.c}\ntasks:\n- {id: a, points: 1, show: score, cases: a}"
                "\n- {id: b, points: 1, cases: b",
                more, "}\n")},
           {"lab/a/1.in", "canary_7f3a\n"},
           {"lab/b/1.in", "plain\n"},
           {"lab/starter/p.c", "int main(void) {}\n"},
           {"lab/reference/p.c", "#include <stdio.h>\nint main(void) { puts(\"ok\"); }\n"}});
  }

  void handIn(const std::string& student, std::string_view code) const {
    write({{cat("class/", student, "/p.c"), cat(kIncludes, code, '\n')}});
  }

  std::string feedbackOf(const std::string& student) const {
    return read(cat("out/students/", student, "/feedback.txt"));
  }

  // One student prints, and adds to, a file that is open to all. The other includes it.
  void gradeCarriers(std::string_view prefix) const {
    write({{"open/notes", "sheet_9c1e\n"}});
    const std::string notes = here() / "open/notes";
    handIn("carries", cat("int main(void) { char word[99]; FILE *f = fopen(\"", notes, R"(", "a+");
      printf("printed:");
      while (f && fscanf(f, "%s", word) == 1) printf("%s", word);
      if (f && scanf("%s", word) == 1) fprintf(f, "%s\n", word); })"));
    handIn("fetches", cat("#include \"", notes, '"'));
    succeed(cat("chmod 700 lab class; chmod 666 open/notes; PARLOR_NO_LANDLOCK=1 ", prefix,
                " parlor grade lab class --out out"));
    for (const char* student : {"carries", "fetches"})
      EXPECT_FALSE(contains(feedbackOf(student), "canary_7f3a")) << feedbackOf(student);
  }
};

TEST_F(Surroundings, OrdinaryCallsWorkAndRefusedOnesAreNamed) {
  writeLab();
  handIn("ordinary", kOrdinary);
  const std::string outside = "/var/tmp" + here().string();
  handIn("refused", cat("int main(void) { socket(AF_INET, SOCK_STREAM, 0); mkdir(\"../up\", 0700);"
                        "fopen(\"",
                        outside, "\", \"r\"); }"));
  handIn("insists", "int main(void) { for (int i = 0; i < 999; ++i) setsid(); }");
  handIn("wrong", "int main(void) { char big[4 << 20]; big[0] = 'n'; big[1] = 0; puts(big); }");
  if (!Isolation::available().landlock) fs::permissions(here(), fs::perms::owner_all);
  succeed("parlor grade lab class --out out");
  EXPECT_EQ(resultOf("ordinary").score, 2) << feedbackOf("ordinary");
  for (const std::string& named : Strings{"network or a socket (socket)", "\"../up\"", outside})
    EXPECT_HOLDS(feedbackOf("refused"), named);
  EXPECT_HOLDS(feedbackOf("insists"), "(setsid)");
  EXPECT_FALSE(contains(feedbackOf("wrong"), "refused"));
  EXPECT_EQ(resultOf("wrong").remarks, Strings());
}

TEST_F(Surroundings, WithMountsNothingOutsideIsSeen) {
  if (shell("test $(id -u) = 0 && unshare --mount true").status != 0) GTEST_SKIP();
  writeLab(", fails_on: [leak]");
  handIn("ordinary", kOrdinary);
  gradeCarriers("");
  EXPECT_EQ(resultOf("ordinary").score, 2) << feedbackOf("ordinary");
  EXPECT_HOLDS(feedbackOf("carries"), "printed:");
  EXPECT_FALSE(contains(feedbackOf("carries") + feedbackOf("fetches"), "sheet_9c1e"));
}

TEST_F(Surroundings, WithChrootAloneAProgramSeesNothingOutside) {
  if (shell("chroot / mknod \"$PWD/null\" c 1 3 && : >null").status != 0) GTEST_SKIP();
  writeLab();
  handIn("ordinary", kOrdinary);
  handIn("crashes", "int main(void) { int *nothing = 0;\nreturn *nothing; }");
  gradeCarriers(kWithoutMounts);
  EXPECT_EQ(resultOf("ordinary").isolation, "seccomp+user+chroot");
  EXPECT_EQ(resultOf("ordinary").score, 2) << feedbackOf("ordinary");
  EXPECT_HOLDS(feedbackOf("crashes"), "return *nothing;");
  EXPECT_HOLDS(feedbackOf("carries"), "printed:");
  EXPECT_FALSE(contains(feedbackOf("carries"), "sheet_9c1e"));
}

TEST_F(Surroundings, WithNoViewNoOutputIsShown) {
  if (!Isolation::available().ownUser) GTEST_SKIP();
  writeLab();
  gradeCarriers(cat(kWithoutMounts, ",-sys_chroot"));
  EXPECT_TRUE(resultOf("fetches").sharedFiles);
  EXPECT_HOLDS(feedbackOf("carries"), "We cannot show what your program printed");
}

// What stands in for a tool that cannot start: `body` runs before any of the program, under
// `macro`.
std::string givingUp(std::string_view macro, std::string_view body) {
  return cat(
      "static void stop(void) { ", body, " }\n#ifdef ", macro,
      "\n__attribute__((section(\".preinit_array\"))) void (*first)(void) = stop;\n#endif\n");
}

TEST_F(Surroundings, ASanitizerThatCannotStartPassesNothing) {
  writeLab(", fails_on: [race]");
  const std::string right = "int main(void) { puts(\"ok\"); }";
  handIn("never", givingUp("__SANITIZE_THREAD__", "_exit(66);") + right);
  handIn("seldom", givingUp("__SANITIZE_THREAD__",
                            "unsigned char chance; read(open(\"/dev/urandom\", 0), &chance, 1);"
                            "if (chance > 80) _exit(66);") +
                       right);
  if (!Isolation::available().landlock) fs::permissions(here(), fs::perms::owner_all);
  shell("parlor grade lab class --out out");
  EXPECT_TRUE(resultOf("never").tasks.at(1).tests.at(0).undecided);
  EXPECT_FALSE(resultOf("seldom").tasks.at(1).tests.at(0).undecided);

  succeed("rm -r out; echo 'compiler: {sanitize: true}' >>lab/exercise.yaml");
  handIn("never", givingUp("__SANITIZE_ADDRESS__", "write(2, \"no room\", 7); _exit(1);") + right);
  expectStatus(1, "parlor grade lab class/never --out out");
  EXPECT_HOLDS(resultOf("never").reason, "the sanitizers could not start: no room");
}

}  // namespace
}  // namespace parlor
