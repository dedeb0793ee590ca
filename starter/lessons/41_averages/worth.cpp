#include <algorithm>

double worth(int faces, int rolls) {
  // TODO
  return 0;
}
