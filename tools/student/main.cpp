// The checker: `checker check|hint|play|submit|test [ARGUMENT...]`. A handout's run.sh, or else
// student_tools() of tools/rules/student.bzl, sets the variables that this reads.
#include <iostream>

#include "tools/engine/process/process.h"
#include "tools/student/commands.h"
#include "tools/suite/run.h"

namespace parlor {
namespace {

constexpr int kWrongCall = 2;
constexpr int kInterrupted = 130;

Workspace findWorkspace() {
  const std::string package = environmentVariable("PARLOR_PACKAGE");
  fs::path root = environmentVariable("BUILD_WORKSPACE_DIRECTORY");
  if (package.empty() && root.empty())
    throw UsageError("Start this through ./check, or through Bazel.");
  // `bazel test` does not name the workspace, but has links to the student's files.
  if (root.empty()) {
    root = fs::canonical(package + "/BUILD").parent_path();
    for (size_t up = split(package, '/').size(); up > 0; --up) root = root.parent_path();
  }
  Workspace workspace = {root, package,
                         fs::current_path() / environmentVariable("PARLOR_MANIFEST")};
  const fs::path inspect =
      environmentVariable("PARLOR_INSPECT", kitPath("tools/inspect/inspect").string());
  if (fs::exists(inspect)) workspace.inspect = inspect;
  workspace.step = environmentVariable("PARLOR_STEP");
  return workspace;
}

int runCommand(const std::string& command, Strings arguments) {
  if (command == "--runs") return 0;  // run.sh asks whether this program runs on this machine.
  const Workspace workspace = findWorkspace();
  if (workspace.package.empty())
    return walkCourse(workspace, environmentVariable("PARLOR_COURSE"), command, arguments);
  if (command == "play") return playCommand(workspace, arguments);
  if (command == "test") return testCommand(workspace);
  if (command == "submit") {
    if (!arguments.empty()) throw UsageError("Usage: " + workspace.command("submit"));
    std::cout << submit(workspace);
    return 0;
  }
  if (command == "hint") arguments.emplace_back("--hint");
  return checkCommand(workspace, arguments);
}

}  // namespace
}  // namespace parlor

int main(int argc, char** argv) {
  using namespace parlor;
  const std::string command = argc > 1 ? argv[1] : "check";
  if (command == "--job") {  // On their own machine, a student's code needs no sandbox.
    return answerJob(argc, argv,
                     [](const Job& job) { return std::make_unique<Confinement>(job.scratch); });
  }
  stopOnInterrupt();
  try {
    return runCommand(command, {argv + std::min(argc, 2), argv + argc});
  } catch (const Interrupted&) {
    return kInterrupted;
  } catch (const UsageError& error) {
    std::cerr << error.what() << '\n';
    return kWrongCall;
  } catch (const std::exception& error) {
    std::cerr << "This tool had a problem. It is not a mistake in your code.\n"
              << error.what() << '\n';
    return 1;
  }
}
