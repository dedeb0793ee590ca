// Copies of Parlor outside the checkout: installed, and as a Gradescope autograder.
#include <unistd.h>

#include <utility>

#include "tests/end_to_end/workplace.h"
#include "tools/formats/archive.h"

namespace parlor {
namespace {

using Shipping = Workplace;

const std::string kAsAnother = "setpriv --reuid 65534 --regid 65534 --clear-groups ";

TEST_F(Shipping, AnInstalledCopyStandsAloneAlsoForAnOrdinaryUser) {
  succeed(
      "parlor install prefix; (umask 077; parlor install --shared prefix); test -z \"$(find prefix "
      "-type l)\"; mv prefix "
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
          "complete ver; complete grade 08; complete grade --ne\n"}});
  const std::string output = succeed(cat(geteuid() == 0 ? kAsAnother : "", "bash -e script"));
  EXPECT_HOLDS(output, "<verify>\n<08_if>\n<--never-lower>\n");
  EXPECT_EQ(resultOf("ada", "work/out").score, 105);
}

TEST_F(Shipping, InstallingLeavesAnInstructorsOwnFiles) {
  write({{"prefix/share/parlor/tools/notes.txt", "Mine"}});
  EXPECT_HOLDS(expectStatus(2, "parlor install prefix"), "Move that folder away");
  EXPECT_EQ(readFolder(here() / "prefix"), (Files{{"share/parlor/tools/notes.txt", "Mine"}}));

  write({{"prefix/share/parlor/tools/retired", ""},
         {"prefix/share/parlor/.installed", "tools/retired"}});
  succeed("parlor install prefix; test ! -e prefix/share/parlor/tools/retired");
  EXPECT_EQ(read("prefix/share/parlor/tools/notes.txt"), "Mine");

  succeed(
      "(cd prefix/share/parlor; mkdir -m 700 grades; ln -s nowhere link; chmod 700 tools)\n"
      "prefix/bin/parlor install prefix");
  EXPECT_EQ(succeed("cd prefix/share/parlor; stat -c %a grades tools; readlink link; ls -A .."),
            "700\n700\nnowhere\nbash-completion\nparlor\n");
}

TEST_F(Shipping, InstallingOverwritesNothingThatItDidNotWrite) {
  write({{"other/bin/parlor", "Another program"}});
  EXPECT_HOLDS(expectStatus(2, "parlor install other"), "other/bin/parlor is in the way");
  EXPECT_EQ(readFolder(here() / "other"), (Files{{"bin/parlor", "Another program"}}));

  succeed("parlor install prefix");
  for (const std::string name : {"bin/parlor", "share/bash-completion/completions/parlor",
                                 "share/parlor/tests/nim/nim/exercise.yaml"}) {
    const std::string original = read("prefix/" + name);
    write({{"prefix/" + name, original + "# Mine\n"}});
    EXPECT_HOLDS(expectStatus(2, "parlor install prefix"), name + " is in the way");
    EXPECT_EQ(read("prefix/" + name), original + "# Mine\n");
    write({{"prefix/" + name, original}});
  }
}

TEST_F(Shipping, AnInstallThatFailsOrIsKilledLeavesTheEarlierOne) {
  succeed("parlor install prefix; echo Mine >prefix/share/parlor/notes; cp -a prefix before");
  expectStatus(1, "ulimit -f 1000; prefix/bin/parlor install prefix");
  succeed("diff -r before prefix");
  // As a kill leaves it, where the file system takes two steps to change over.
  succeed(R"(
    mkdir -p prefix/share/.parlor-install/new
    mv prefix/share/parlor prefix/share/.parlor-install/earlier
    prefix/bin/parlor install prefix
    diff -r before prefix)");
}

TEST_F(Shipping, TheSolutionsAreClosedUnlessTheyAreShared) {
  succeed("parlor install --shared prefix; chmod -R a+rwX prefix; umask 0; parlor install prefix");
  EXPECT_EQ(succeed("find prefix/share/parlor/tests -perm /077"), "");
  if (geteuid() == 0) {
    EXPECT_HOLDS(expectStatus(2, kAsAnother + "prefix/bin/parlor doctor"), "install --shared");
  }

  // With libraries of its own, it does not gather the system's, which are slow to pack.
  succeed(R"(
    kit=prefix/share/parlor
    mkdir $kit/libraries
    sed -i '/checker\|suite/d' $kit/.installed
    PARLOR_HOME=$kit parlor package p.tar.gz
    tar xf p.tar.gz)");
  EXPECT_EQ(succeed("cd parlor-*/share/parlor; find tests -type f -perm /077; stat -c %a tests"),
            "700\n");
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

  // Students see this, and staff also `printed_`.
  std::string resultsFor(const Files& submission) {
    removeFolder(here() / "autograder/submission");
    writeFolder(here() / "autograder/submission", submission);
    printed_ = shell(environment_ + "cd autograder; bash ./run_autograder").output;
    return join(splitWords(read("autograder/results/results.json")), "");
  }

  std::string printed_;
  // As root, it has to do without Landlock.
  std::string environment_ =
      cat("unset PARLOR_HOME; export PARLOR_NO_LANDLOCK=", geteuid() == 0 ? "1" : "", '\n');
};

TEST_F(Gradescope, GradesABuiltInExerciseWithItsSourceChecks) {
  setUp("forty_two");
  const std::string copied = resultsFor(loadExercise("forty_two").reference);
  EXPECT_HOLDS(copied, "\"score\":105");
  EXPECT_HOLDS(printed_, "nearly the reference");
  EXPECT_FALSE(contains(copied, "reference"));
  EXPECT_HOLDS(copied, R"("stdout_visibility":"hidden")");
  const std::string hidden =
      here() / "autograder/source/parlor/share/parlor/tests/forty_two/forty_two/exercise.yaml";
  const std::string results = resultsFor({{"forty_two.cpp", cat("#include \"", hidden, "\"\n")}});
  EXPECT_TRUE(contains(results, "Permissiondenied") || contains(results, "Nosuchfile")) << results;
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

TEST_F(Gradescope, UsesGcc12WhereTheUsualOneIsOlder) {
  if (findProgram("g++-12").empty()) GTEST_SKIP() << "setup.sh would install g++-12.";
  makeLab(1);
  write({{"old/g++", "#!/bin/sh\necho 11\n"}, {"old/gcc", "#!/bin/sh\necho 11\n"}});
  environment_ += "chmod +x old/*; PATH=$PWD/old:$PATH\n";
  setUp("lab");
  EXPECT_HOLDS(resultsFor(readFolder(here() / "class/s1")), "\"score\":10");
}

TEST_F(Gradescope, DoesNotGradeTheReferenceAgainAndGivesNoScoreWhenTimeIsUp) {
  makeLab(1);
  const std::string whenGrading = std::exchange(environment_, "unset PARLOR_HOME\n");
  setUp("lab");
  environment_ = whenGrading;
  const fs::path source = here() / "autograder/source";
  EXPECT_HOLDS(resultsFor(readFolder(here() / "class/s1")), "\"score\":10");
  EXPECT_EQ(readFolder(source / "grades/.parlor/cache/results").size(),
            readFolder(source / "cache/results").size() + 1);

  EXPECT_EQ(readFile(source / "seconds"), "540");
  writeFile(source / "seconds", "1");  // Each of the four cases takes as long.
  const std::string results = resultsFor({{"sum.c", "int main(void) { for (;;) {} }"}});
  EXPECT_HOLDS(results, "tooktoolong");
  EXPECT_FALSE(contains(results, "\"score\""));
  EXPECT_HOLDS(printed_, "--minutes");
}

}  // namespace
}  // namespace parlor
