#include <iostream>

int main() {
  // TODO: make two variables, read them, and print the two lines.
}
