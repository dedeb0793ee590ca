#include <stdio.h>

int main(void) {
  getchar();
  puts("hello");
  return 0;
}
