#include <fstream>
#include <iostream>

#include "count.h"

int main(int argc, char** argv) {
  std::string text;
  std::cout << "Text? ";
  if (argc > 1) {
    std::ifstream file(argv[1]);
    std::getline(file, text, '\0');
    std::ofstream("copy.txt") << text;
  } else {
    std::getline(std::cin, text, '\0');
  }
  std::cout << countWords(text) << " words\n";
}
