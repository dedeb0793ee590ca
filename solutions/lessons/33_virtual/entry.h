// This file is given to you. Read it, but do not change it.
#pragma once

#include <string>
#include <vector>

// One line of a score card.
class Entry {
 public:
  Entry(const std::string& name) : name_(name) {}
  virtual ~Entry() = default;

  std::string name() const { return name_; }
  virtual int score(const std::vector<int>& /*dice*/) const { return 0; }

 private:
  std::string name_;
};
