// The later steps of loading an upload: finding where in it the work lies, and naming its files.
#pragma once

#include "tools/course/intake/gather.h"

namespace parlor {

// Tells which of the exercise's files an uploaded one is meant to be.
class Catalog {
 public:
  explicit Catalog(const Exercise& exercise);

  // The exercise's path for it, or "": "src/Chance (1).CPP" may give "chance.cpp".
  std::string match(const std::string& path) const;
  // Whether that is a source, a header or an expected file; a README or BUILD is found anywhere.
  bool isTelling(const std::string& path) const;
  // Whether it is other than blank, and other than the starter's file.
  bool isWork(const std::string& path, std::string_view contents) const;

 private:
  const Exercise& exercise_;
  std::multimap<std::string, std::string> byKey_;
};

struct Location {
  std::string root;          // The folder that stands for the exercise's.
  std::string project;       // That or a folder above it, as when root is src/ beside include/.
  bool hasOwnBuild = false;  // The student's own build file is in the root, and names the files.
};

// Takes out what a handout has besides starter/NAME/, and any archive at its top.
void leaveOutHandout(Gathered& gathered, const std::string& name);

// Also takes out of `gathered.files` what is no part of the work: other projects, and other
// versions of this one, on which it adds to `review`.
Location locate(Gathered& gathered, const Exercise& exercise, Strings& review);

// Puts the files into `submission` under their new names, with the #include lines and BUILD files
// changed to match, and says there what it did.
void arrange(const Files& files, const Location& location, const Exercise& exercise,
             Submission& submission);

// src, include, tests, build and the like: a part of a project, not a student.
bool isProjectFolder(std::string_view name);

}  // namespace parlor
