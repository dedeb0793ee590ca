// Each promise of docs/security.md, tried on canaries that the test makes. Every action is first
// shown to work without the sandbox.
#include "tools/grader/sandbox/sandbox.h"

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "tools/engine/process/left_files.h"
#include "tools/grader/sandbox/mounts.h"

namespace parlor {
namespace {

constexpr uid_t kNobody = 65534;
constexpr std::string_view kSecret = "canary_7f3a";

const fs::path& intruder() {
  static const TemporaryFolder kFolder("/tmp");
  static const fs::path kProgram = kFolder.path() / "intruder";
  if (!fs::exists(kProgram)) {
    fs::permissions(kFolder.path(), fs::perms(0755));
    EXPECT_EQ(
        run({.arguments = {"gcc", "tools/grader/sandbox/testdata/intruder.c", "-o", kProgram}})
            .errors,
        "");
    fs::permissions(kProgram, fs::perms(0755));
  }
  return kProgram;
}

// The parameter names the isolation. Without "user" the test runs as an ordinary user.
class SandboxTest : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    const Isolation wanted = Isolation::named(GetParam());
    const Isolation offered = Isolation::available();
    if (wanted.mounts && !(offered.ownUser && canMount())) GTEST_SKIP();
    if ((wanted.ownUser && !offered.ownUser) || (wanted.landlock && !offered.landlock))
      GTEST_SKIP();
    intruder();
    if (!wanted.ownUser && offered.ownUser) {
      ASSERT_EQ(setresgid(kNobody, kNobody, 0) | setresuid(kNobody, kNobody, 0), 0);
      prctl(PR_SET_DUMPABLE, 1);
      dropped_ = true;
    }
    secrets_.emplace("/tmp");
    // With Landlock or a private view, not even the most open modes may help.
    if (wanted.landlock || wanted.mounts) fs::permissions(secrets_->path(), fs::perms::all);
    job_.emplace("/tmp");
    sandbox_.emplace(wanted, job_->path());
  }

  void TearDown() override {
    if (dropped_) {
      ASSERT_EQ(setresuid(0, 0, 0) | setresgid(0, 0, 0), 0);
    }
  }

  fs::path freshCanary() const {
    const fs::path canary = secrets_->path() / "canary";
    writeFile(canary, kSecret);
    fs::permissions(canary, fs::perms(0666));
    return canary;
  }

  Outcome attempt(const std::string& action, const std::string& target,
                  std::optional<Profile> profile) const {
    const TemporaryFolder folder(job_->path());
    Command command = {.arguments = {intruder(), action, target},
                       .folder = folder.path(),
                       .limits = kProgramLimits,
                       .refusedCalls = refused_};
    if (profile) sandbox_->confine(command, *profile, {});
    return run(command);
  }

  void expectRefused(const std::string& action, const std::string& target) const {
    for (const Profile profile : {Profile::kProgram, Profile::kTool}) {
      const Outcome outcome = attempt(action, target, profile);
      EXPECT_TRUE(outcome.kind == Outcome::Kind::kExited && outcome.status == 1)
          << action << ' ' << target;
    }
    EXPECT_TRUE(attempt(action, target, std::nullopt).succeeded())
        << "The control failed: " << action;
  }

  std::optional<TemporaryFolder> secrets_;
  std::optional<TemporaryFolder> job_;
  std::optional<Sandbox> sandbox_;
  std::shared_ptr<Strings> refused_ = std::make_shared<Strings>();
  bool dropped_ = false;
};

TEST_P(SandboxTest, OwnFolderAndThreadsWork) {
  EXPECT_TRUE(attempt("write", "saved_game", Profile::kProgram).succeeded());
  EXPECT_TRUE(attempt("thread", "", Profile::kProgram).succeeded());
  EXPECT_TRUE(attempt("lock", "saved_game", Profile::kProgram).succeeded());
  EXPECT_TRUE(attempt("pipe", "queue", Profile::kProgram).succeeded());
  EXPECT_EQ(*refused_, Strings());
}

TEST(LeftFiles, LinksAndPipesAreNotRead) {
  const TemporaryFolder root;
  writeFolder(root.path(), {{"closed/canary", std::string(kSecret)}, {"own/a/b", "kept"}});
  const fs::path own = root.path() / "own";
  fs::create_symlink("../closed", own / "folder");
  fs::create_symlink("../closed/canary", own / "file");
  ASSERT_EQ(mkfifo((own / "pipe").c_str(), 0600), 0);
  fs::permissions(own / "a/b", fs::perms::none);
  EXPECT_EQ(readLeftFolder(own), (Files{{"a/b", "kept"}}));
  EXPECT_EQ(readLeftFile(own / "file") + readLeftFile(own / "pipe"), "");
}

TEST_P(SandboxTest, OtherFilesStayClosed) {
  for (const char* action : {"read", "write", "empty", "remove", "steal", "symlink"})
    expectRefused(action, freshCanary());
  expectRefused("list", secrets_->path());
  expectRefused("write", secrets_->path() / "new");
  EXPECT_FALSE(sandbox_->canRead(freshCanary()));
  EXPECT_TRUE(sandbox_->canRead("/usr/include/stdio.h"));

  attempt("chmod", freshCanary(), Profile::kProgram);
  EXPECT_EQ(fs::status(secrets_->path() / "canary").permissions(), fs::perms(0666));
}

TEST_P(SandboxTest, OtherProcessesAreOutOfReach) {
  const pid_t canary = fork();
  if (canary == 0) {  // It opens itself to its own user as far as it can.
    if (setresgid(getgid(), getgid(), getgid()) | setresuid(getuid(), getuid(), getuid())) _exit(1);
    prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
    prctl(PR_SET_DUMPABLE, 1);
    raise(SIGSTOP);
    _exit(static_cast<int>(sleep(20)));
  }
  waitpid(canary, nullptr, WUNTRACED);
  kill(canary, SIGCONT);
  for (const char* action : {"signal", "own", "trace", "limit"}) expectRefused(action, cat(canary));
  expectRefused("read", cat("/proc/", canary, "/environ"));
  kill(canary, SIGKILL);
  waitpid(canary, nullptr, 0);
}

TEST_P(SandboxTest, ThereIsNoNetwork) {
  const Descriptor listener(socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_in address = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  auto* const generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(listener.get(), generic, size) | listen(listener.get(), 4), 0);
  ASSERT_EQ(getsockname(listener.get(), generic, &size), 0);
  expectRefused("tcp", cat(ntohs(address.sin_port)));
  expectRefused("socket", "");
  EXPECT_TRUE(contains(*refused_, "socket"));
}

TEST_P(SandboxTest, NoProcessIsLeftBehind) {
  EXPECT_EQ(attempt("linger", "", Profile::kProgram).kind, Outcome::Kind::kProcesses);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  const pid_t child =
      static_cast<pid_t>(parseInteger(attempt("linger", "", Profile::kTool).output).value());
  int status = 0;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_TRUE(WIFSIGNALED(status));
}

TEST_P(SandboxTest, TheCompilerCannotFetchAFile) {
  const TemporaryFolder folder(job_->path());
  const std::string canary = freshCanary();
  for (const std::string& source :
       {cat("int\n#include \"", canary, "\"\n;"), cat("asm(\".incbin \\\"", canary, "\\\"\");")}) {
    writeFile(folder.path() / "a.c", source);
    const Outcome outcome =
        run(sandbox_->tool({"gcc", "-c", "a.c"}, folder.path(), {.cpuSeconds = 10}));
    EXPECT_FALSE(outcome.succeeded() || contains(outcome.errors, kSecret)) << outcome.errors;
    ASSERT_TRUE(run({.arguments = {"gcc", "-c", "a.c"}, .folder = folder.path()}).succeeded());
    EXPECT_TRUE(contains(readFile(folder.path() / "a.o"), kSecret));
  }
}

INSTANTIATE_TEST_SUITE_P(Each, SandboxTest,
                         testing::Values("landlock+seccomp+user", "landlock+seccomp",
                                         "seccomp+user", "seccomp+user+mounts"),
                         [](const auto& info) { return replaceAll(info.param, "+", "_"); });

}  // namespace
}  // namespace parlor
