#pragma once
#include <string>
int countWords(const std::string& text);
