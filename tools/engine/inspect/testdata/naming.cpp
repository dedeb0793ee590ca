struct Point { int x, y; };
struct S { int size; }; //!
int larger(int a, int b) { return a > b ? a : b; }
int f(int);
int f(int count) { return count; } //!
int main() {
  int i = 0, fd = 0, pile2 = 0, größe = 0, r, piles[2];
  int p = 0; //!
  int x2 = 0; //!
  int aaa = 0; //!
  int myVar1 = 0; //!
  for (int n = 0; n < 1; ++n) p++;
  for (r = 0; r < 1; ++r) p++;
  for (int b : piles) p += b;
  auto twice = [](int v) { return v + v; };
  try { p++; } catch (int e) {}
}
