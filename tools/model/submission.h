// A student's work, after intake.
#pragma once

#include "tools/model/exercise.h"

namespace parlor {

// Who handed something in, and when, as far as the download says.
struct Identity {
  std::string student;      // Unique in the class, valid UTF-8, and safe as a folder's name.
  std::string name;         // For people to read; may be empty.
  std::string system;       // canvas, moodle, blackboard, brightspace, gradescope, or empty.
  Strings aliases;          // Other ids of the student: login, student number, e-mail.
  std::string submittedAt;  // "2026-03-09T16:07:31", with a zone if known; or empty.
  bool markedLate = false;  // By the course system.
  Strings partners;         // The other members of a group.
};

// Any text made fit for Identity::student, but for being unique.
std::string studentId(std::string_view text);

struct Submission {
  Files files;             // What was handed in, tidied. It may hold .git/ or history.bundle.
  std::string unreadable;  // Why nothing can be graded; empty if something can.
  Strings repairs;         // Each thing that intake changed or left out.
  Strings review;          // Why a person should take a look.
};

// Lays `files` over `base`. A source file replaces its twin in the other language: nim.c, nim.cpp.
Files layOver(Files base, const Files& files);

// What is graded: the submission laid over the starter, with protected files put back. What the
// student should be told is added to `submission.repairs`.
Files overlay(const Exercise& exercise, Submission& submission);

// The name under which `files` holds this source file or its twin, or "".
std::string findSource(const Files& files, const std::string& name);

// SHA-256, in hexadecimal.
std::string hashText(std::string_view text);
std::string hashFiles(const Files& files);

}  // namespace parlor
