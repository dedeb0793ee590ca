#include "stack.h"

void Stack::push(const std::string& word) { words_.push_back(word); }

std::string Stack::pop() {
  const std::string top = words_.back();
  words_.pop_back();
  return top;
}
