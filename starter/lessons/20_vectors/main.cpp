#include <iostream>
#include <vector>

const int kFaces = 6;

int main() {
  // TODO: write the program.
}
