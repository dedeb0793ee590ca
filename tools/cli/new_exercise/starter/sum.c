#include <stdio.h>

int main(void) {
  // TODO(adding): read whole numbers until the input ends, and print their total.
  return 0;
}
