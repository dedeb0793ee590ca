#include <stdio.h>

int main(void) {
  // Read five dice, and print the largest.
  return 0;
}
