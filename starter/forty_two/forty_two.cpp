// <what this program does>
// Written by <your name> on <the date>

#include <iostream>

int main() {
  // TODO(random): start with stage 1 of docs/forty_two.md.
}
