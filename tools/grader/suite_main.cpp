// The main of every suite that the grader runs: student code gets the sandbox.
#include "tools/grader/questions/choose.h"
#include "tools/grader/sandbox/sandbox.h"
#include "tools/suite/run.h"

int main(int argc, char** argv) {
  using namespace parlor;
  return answerJob(
      argc, argv,
      [](const Job& job) {
        return std::make_unique<Sandbox>(Isolation::named(job.isolation), job.scratch);
      },
      chooseQuestions);
}
