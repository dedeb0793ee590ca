// :check, :submit and :NAME_play. student_tools() of tools/rules/student.bzl sets what this reads.
#include <iostream>

#include "tools/engine/process/process.h"
#include "tools/student/check.h"
#include "tools/student/play.h"
#include "tools/student/submit.h"

namespace parlor {
namespace {

constexpr int kWrongCall = 2;
constexpr int kInterrupted = 130;

int runCommand(const Strings& arguments) {
  const Workspace workspace = {environmentVariable("BUILD_WORKSPACE_DIRECTORY"),
                               environmentVariable("PARLOR_PACKAGE"),
                               fs::current_path() / environmentVariable("PARLOR_MANIFEST")};
  if (workspace.root.empty() || workspace.package.empty() || arguments.empty()) {
    throw UsageError("Start this through Bazel: tools/bazel run //starter/EXERCISE:check");
  }
  if (arguments[0] == "submit") {
    if (arguments.size() > 1) throw UsageError("Usage: " + workspace.command("submit"));
    std::cout << "Packing and building " << workspace.package << "...\n" << std::endl;
    std::cout << submit(workspace);
    return 0;
  }
  if (arguments[0] == "play") {
    const std::string folder = environmentVariable("PARLOR_STUDENTS_FOLDER");
    return playCommand(workspace,
                       folder.empty() ? environmentVariable("BUILD_WORKING_DIRECTORY") : folder,
                       {arguments.begin() + 1, arguments.end()});
  }
  CheckSetup setup = {workspace};
  for (const std::string& suite : split(environmentVariable("PARLOR_SUITES"), ';')) {
    const Strings words = splitWords(suite);
    setup.suites.push_back({fs::absolute(words.at(0)), {words.begin() + 1, words.end()}});
  }
  if (const std::string inspect = environmentVariable("PARLOR_INSPECT"); !inspect.empty()) {
    setup.inspect = fs::absolute(inspect);
  }
  return checkCommand(setup, {arguments.begin() + 1, arguments.end()});
}

}  // namespace
}  // namespace parlor

int main(int argc, char** argv) {
  parlor::stopOnInterrupt();
  try {
    return parlor::runCommand({argv + 1, argv + argc});
  } catch (const parlor::Interrupted&) {
    return parlor::kInterrupted;
  } catch (const parlor::UsageError& error) {
    std::cerr << error.what() << '\n';
    return parlor::kWrongCall;
  } catch (const std::exception& error) {
    std::cerr << "This tool failed, which is not your code's fault: " << error.what() << '\n';
    return 1;
  }
}
