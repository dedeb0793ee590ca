int countGames(int beans, int most) {
  // TODO
  return 0;
}
