#include <iostream>
#include <string>

int main() {
  std::string rank;
  std::string suit;
  std::cin >> rank >> suit;
  std::cout << "Card: " << rank << " of " << suit << "\n";
  std::cout << "Short: " << rank[0] << suit[0] << "\n";
  // Positions start at 0, so the last one is one less than the size.
  char last = rank[rank.size() - 1];
  std::cout << "Last letter of the rank: " << last << "\n";
}
