#include "tests/end_to_end/workplace.h"

namespace parlor {

Workplace::Workplace() {
  fs::permissions(root_.path(), fs::perms(0755));
  for (const fs::path& folder : {here(), scratch(), root_.path() / "bin"})
    fs::create_directory(folder);
  fs::create_symlink(kitPath("parlor"), root_.path() / "bin/parlor");
}

Outcome Workplace::shell(const std::string& script) const {
  return run({.arguments = {"bash", "-e", "-c", "exec 2>&1\n" + script},
              .folder = here(),
              .environment =
                  Strings{cat("PATH=", root_.path().string(), "/bin:/usr/sbin:/usr/bin:/bin"),
                          "LANG=C.UTF-8", "HOME=" + here().string(), "TMPDIR=" + scratch().string(),
                          "PARLOR_HOME=" + kitPath().string()}});
}

std::string Workplace::expectStatus(int status, const std::string& script) const {
  const Outcome outcome = shell(script);
  EXPECT_EQ(outcome.status, status) << script << '\n' << outcome.output;
  std::string output;
  for (const std::string& line : split(outcome.output, '\n')) {
    // A line of progress comes only on a slow machine.
    if (!matchesPattern("Grading: [0-9]* of [0-9]*", line)) output += line + '\n';
  }
  output.pop_back();
  return output;
}

Result Workplace::resultOf(const std::string& student, const std::string& out) const {
  return resultFromJson(read(cat(out, "/students/", student, "/results.json")));
}

void Workplace::makeLab(int students) const {
  succeed("parlor new lab");
  for (int i = 1; i <= students; ++i)
    write(
        {{cat("class/s", i, "/sum.c"), cat("// Example ", i, '\n', read("lab/reference/sum.c"))}});
}

}  // namespace parlor
