#include <iostream>
#include <sstream>
#include <string>

int main() {
  // TODO: write the program.
}
