// How the main of a test framework talks to the suite that started it. A test file may bring a main
// of its own, so none of this is in the arguments.
//
// The file `.request` holds a token, then "list" and a filter or "run" and the names of tests, each
// on a line. The answer is the file `.report`:
//
//   <token> test NAME          for each test that is listed
//   <token> weight N           and its weight, if it has one
//   <token> start NAME         for each that is run, then the messages of its failed assertions,
//   <token> pass               and last one of pass, fail and skip
//
// The token differs for each run, so no canned output can pass for a report, and a program that
// exits early leaves no "pass".
#pragma once

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

namespace parlor_runtime {

class Report {
 public:
  // The request is read before the student's global variables are made, and is gone by then.
  static Report& get() {
    static Report report;
    return report;
  }

  bool isListing() const { return mode_ == "list"; }
  std::string filter() const { return lines_.empty() ? "" : lines_[0]; }
  const std::vector<std::string>& names() const { return lines_; }

  void say(const std::string& words) { message(token_ + " " + words); }

  void message(const std::string& text) {
    if (file_ == nullptr) return;
    std::fprintf(file_, "%s\n", text.c_str());
    std::fflush(file_);
  }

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
  std::FILE* file_ = nullptr;
};

__attribute__((constructor(102))) inline void readRequestEarly() { Report::get(); }

}  // namespace parlor_runtime
