#include <iostream>

int main() {
  // TODO: write the program.
}
