int cardPoints(int rank) {
  // TODO
  return 0;
}

int handPoints(int first, int second, int third) {
  // TODO
  return 0;
}

// TODO: write isBust here. Its declaration is in main.cpp.
