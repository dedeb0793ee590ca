// Copies of Parlor outside the checkout: installed, and as a Gradescope autograder.
#include <unistd.h>

#include "tests/end_to_end/workplace.h"
#include "tools/formats/archive.h"

namespace parlor {
namespace {

using Shipping = Workplace;

TEST_F(Shipping, AnInstalledCopyStandsAloneAlsoForAnOrdinaryUser) {
  succeed(
      "parlor install prefix; parlor install prefix; test -z \"$(find prefix -type l)\"; mv prefix "
      "'moved here'; mkdir -m 777 work $TMPDIR/user");
  write({{"work/ada/forty_two.cpp", loadExercise("forty_two").reference.at("forty_two.cpp")},
         {"script",
          "unset PARLOR_HOME; export TMPDIR=$TMPDIR/user PATH=\"$PWD/moved "
          "here/bin:/usr/bin:/bin\"; cd work\n"
          "parlor --version; parlor doctor; parlor grade forty_two ada --out out; parlor handout "
          "nim handout; parlor new lab\n"
          ". '../moved here/share/bash-completion/completions/parlor'\n"
          "complete() { COMP_WORDS=(parlor \"$@\") COMP_CWORD=$#; _parlor parlor; echo "
          "\"<${COMPREPLY[*]}>\"; }\n"
          "complete ver; complete grade ya; complete grade --ne\n"}});
  const std::string output =
      succeed(cat(geteuid() == 0 ? "setpriv --reuid 65534 --regid 65534 --clear-groups " : "",
                  "bash -e script"));
  EXPECT_HOLDS(output, "<verify>\n<yahtzee>\n<--never-lower>\n");
  EXPECT_EQ(resultOf("ada", "work/out").score, 105);
}

// Lays out a root as Gradescope does, and runs the zip's two scripts in it.
class Gradescope : public Workplace {
 protected:
  void setUp(const std::string& exercise) {
    succeed(cat("parlor gradescope ", exercise, " --out a.zip"));
    writeFolder(here() / "autograder/source", readArchive(here() / "a.zip"));
    succeed(environment_ +
            "cp autograder/source/run_autograder autograder; bash autograder/source/setup.sh");
  }

  std::string resultsFor(const Files& submission) {
    removeFolder(here() / "autograder/submission");
    writeFolder(here() / "autograder/submission", submission);
    shell(environment_ + "cd autograder; bash ./run_autograder");
    return join(splitWords(read("autograder/results/results.json")), "");
  }

  // As root, it has to do without Landlock.
  std::string environment_ =
      cat("unset PARLOR_HOME; export PARLOR_NO_LANDLOCK=", geteuid() == 0 ? "1" : "", '\n');
};

TEST_F(Gradescope, GradesABuiltInExerciseWithItsSourceChecks) {
  setUp("forty_two");
  EXPECT_HOLDS(resultsFor(loadExercise("forty_two").reference), "\"score\":105");
  const std::string hidden =
      here() / "autograder/source/parlor/share/parlor/tests/forty_two/forty_two/exercise.yaml";
  const std::string results = resultsFor({{"forty_two.cpp", cat("#include \"", hidden, "\"\n")}});
  EXPECT_HOLDS(results, "Permissiondenied");
  EXPECT_FALSE(contains(results, "\"score\":15"));
}

TEST_F(Gradescope, GradesAnInstructorsOwnAndFailsSafe) {
  makeLab(0);
  write({{"lab/class/someone_else/sum.c", ""}});
  setUp("lab");
  EXPECT_FALSE(contains(succeed("find autograder"), "someone_else"));
  EXPECT_HOLDS(resultsFor(readFolder(here() / "lab/example_class/bo_example")), "\"score\":8");
  succeed("rm autograder/source/parlor/share/parlor/tools/grader/generic_suite");
  EXPECT_FALSE(contains(resultsFor({{"sum.c", "int main(void) {}"}}), "\"score\""));
}

}  // namespace
}  // namespace parlor
