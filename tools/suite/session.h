// The insides of the suite library: the one student that this process grades.
#pragma once

#include <set>

#include "tools/engine/compile/program.h"
#include "tools/suite/suite.h"

namespace parlor {

// A recipe's program, or why there is none.
struct Built {
  Program program;
  std::optional<Failure> failure;
};

// All that the parts of the library share. There is one, since suite.h is made of free functions.
struct Session {
  // Becomes session(), for as long as it lives. `confinement` must outlive it.
  Session(Job job, const Confinement& confinement);
  ~Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  const Job job;
  const Confinement& confinement;
  Compiler compiler;
  Evidence evidence;

  std::map<std::string, Built> builds;
  std::set<int> seeds;
  int timeouts = 0;   // Of dialogues.
  int diagnoses = 0;  // Crashes that were run again under the sanitizers.

  // Of the test that is running.
  TestResult test;
  std::optional<double> credit;
};

Session& session();

inline const Rubric& currentRubric() { return session().job.exercise.rubric; }

// Runs a trusted tool (git, the source checks' helper) confined, in a new folder that holds
// `files`, under the compiler's limits. Start one of Parlor's own with kitCommand().
Outcome runTool(const Strings& arguments, const Files& files, const Strings& environment = {});

// Adds a test that the rubric declares.
void registerTest(const std::string& task, const std::string& name, std::function<void()> body);

// Each registers the tests of one kind that the task declares.
void registerCases(const Task& task);
void registerDialogues(const Task& task);
void registerLinkedTests(const Task& task);
void registerSourceChecks(const Task& task);

// Each fills in, from the submission, what the task leaves to the reference; see Job::prepare.
void prepareCases(Task& task);
void prepareLinkedTests(Task& task);

}  // namespace parlor
