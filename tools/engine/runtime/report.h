// How the main of a test framework talks to the suite that started it. A test file may bring a main
// of its own, so none of this is in the arguments.
//
// The file `.request` holds a token, then "list" and a filter or "run" and the names of tests, each
// on a line. The answer is the file `.report`:
//
//   <token> test NAME          for each test that is listed
//   <token> weight N           and its weight, if it has one,
//   <token> namesake LINE NAME and how it is written, if another test is written so too
//   <token> start NAME         for each that is run, then the messages of its failed assertions,
//   <token> pass               and last one of pass, fail and skip
//
// No two tests have one NAME, and a main chooses by the whole of it, never by a pattern.
//
// The token differs for each run, so no canned output can pass for a report, and a program that
// exits early leaves no "pass".
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace parlor_runtime {

// A name as it is written, though it may have been changed; see compile/clashes.h.
inline std::string asWritten(std::string name) {
  const std::string added = "_of_tests";
  if (name.find(added) != std::string::npos) name.erase(name.find(added), added.size());
  return name;
}

struct KnownTest {
  std::string written;  // Its name in the file.
  std::string group;    // Its suite or class, if it has one.
  int line = 0;
  std::string name;
  bool hasNamesake = false;
};

// All the tests of the program, by the framework's own record of each.
class Catalogue {
 public:
  void add(const void* record, std::string written, const std::string& group, int line) {
    if (written.empty()) written = "unnamed";
    tests_[record] = {oneLine(written), oneLine(group), line, "", false};
    order_.push_back(record);
  }

  // Namesakes become "group: name" and, if that is not enough, "name #2".
  void giveNames() {
    std::map<std::string, int> uses;
    for (const auto& entry : tests_) ++uses[entry.second.written];
    std::set<std::string> taken;
    for (const void* record : order_) {
      KnownTest& test = tests_.at(record);
      test.hasNamesake = uses.at(test.written) > 1;
      const bool showsGroup = test.hasNamesake && !test.group.empty();
      const std::string stem = showsGroup ? test.group + ": " + test.written : test.written;
      test.name = stem;
      for (int n = 2; !taken.insert(test.name).second; ++n)
        test.name = stem + " #" + std::to_string(n);
    }
  }

  const KnownTest& at(const void* record) const { return tests_.at(record); }

 private:
  static std::string oneLine(std::string text) {
    std::replace_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return text;
  }

  std::map<const void*, KnownTest> tests_;
  std::vector<const void*> order_;
};

class Report {
 public:
  // The request is read before the student's global variables are made, and is gone by then.
  static Report& get() {
    static Report report;
    return report;
  }

  bool isListing() const { return mode_ == "list"; }
  std::string filter() const { return lines_.empty() ? "" : lines_[0]; }

  // With no request, as in a death test's child, the framework chooses.
  bool leavesOut(const KnownTest& test) const {
    return mode_ == "run" && std::find(lines_.begin(), lines_.end(), test.name) == lines_.end();
  }

  void list(const KnownTest& test) {
    say("test " + test.name);
    if (test.hasNamesake) say("namesake " + std::to_string(test.line) + " " + test.written);
  }

  // For a framework whose main tells of its tests one by one: lists this one, or starts it if it is
  // the one that was asked for. Returns whether it is to run.
  bool starts(const std::string& function) {
    const int count = ++met_[function];
    const std::string name = asWritten(function) + (count > 1 ? " #" + std::to_string(count) : "");
    if (isListing()) say("test " + name);
    if (isListing() || name != filter()) return false;
    say("start " + name);
    return true;
  }

  // The framework's summary is no part of a test's message.
  static void endOutput() {
    std::fflush(nullptr);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
  }

  void say(const std::string& words) { message(token_ + " " + words); }

  void message(const std::string& text) {
    if (file_ == nullptr) return;
    std::fprintf(file_, "%s\n", text.c_str());
    std::fflush(file_);
  }

  Catalogue tests;

 private:
  Report() {
    std::ifstream request(".request");
    if (!std::getline(request, token_) || !std::getline(request, mode_)) return;
    for (std::string line; std::getline(request, line);) lines_.push_back(line);
    std::remove(".request");
    file_ = std::fopen(".report", "w");
  }

  std::string token_;
  std::string mode_;
  std::vector<std::string> lines_;
  std::map<std::string, int> met_;
  std::FILE* file_ = nullptr;
};

__attribute__((constructor(102))) inline void readRequestEarly() { Report::get(); }

}  // namespace parlor_runtime
