int main() {
    int total = 0;
      total++; //!
    if (total)
    total--; //!
    while (total) {
    total--; //!
    }
    if (total) {
        total++;
    } else if (!total) {
        total--;
    } else {
            total = 0; //!
            total++;
    }
    total++; total++; total++; //!
  if (total) { //!
        total++;
    }
    return 0;
}
