#include "count.h"

#include <sstream>

int countWords(const std::string& text) {
  std::istringstream in(text);
  int count = 0;
  for (std::string word; in >> word;) {
    ++count;
  }
  return count;
}
