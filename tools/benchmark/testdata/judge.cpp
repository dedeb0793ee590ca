// An output validator as problem setters write them: it compares the words.
#include <fstream>
#include <iostream>
#include <string>

int main(int, char** arguments) {
  std::ifstream answer(arguments[2]);
  for (std::string wanted, got; answer >> wanted;) {
    if (!(std::cin >> got) || got != wanted) return 43;
  }
  return 42;
}
