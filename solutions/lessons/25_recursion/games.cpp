int countGames(int beans, int most) {
  if (beans == 0) {
    return 1;
  }
  // Each first move leaves a smaller pile, which has its own games.
  int games = 0;
  for (int taken = 1; taken <= most && taken <= beans; ++taken) {
    games += countGames(beans - taken, most);
  }
  return games;
}
