#include <iostream>
#include <map>
#include <string>

int main() {
  // TODO: write the program.
}
