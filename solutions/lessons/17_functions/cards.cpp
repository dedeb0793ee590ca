int cardPoints(int rank) {
  if (rank == 1) {
    return 11;
  }
  if (rank > 10) {
    return 10;
  }
  return rank;
}

int handPoints(int first, int second, int third) {
  return cardPoints(first) + cardPoints(second) + cardPoints(third);
}

bool isBust(int points) { return points > 21; }
