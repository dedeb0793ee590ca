#include <cstdio>
#include <numbers>

int main() { std::printf("%.2f\n", std::numbers::pi); }
