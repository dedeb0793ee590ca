#include "count.h"
int countWords(const std::string&) { return -1; }
