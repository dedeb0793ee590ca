#pragma once

#include <string>
#include <vector>

class Stack {
 public:
  void push(const std::string& word);
  std::string pop();

 private:
  std::vector<std::string> words_;
};
