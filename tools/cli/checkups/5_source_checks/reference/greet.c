#include <stdio.h>

static void greet(void) { fprintf(stdout, "hello %zu\n", (size_t)1); }

int main(void) {
  greet();
  return 0;
}
