#include <fstream>
#include <string>
#include <vector>

bool savePiles(const std::string& name, const std::vector<int>& piles) {
  std::ofstream file(name);
  if (!file) {
    return false;
  }
  for (int beans : piles) {
    file << beans << " ";
  }
  return true;
}

bool loadPiles(const std::string& name, std::vector<int>& piles) {
  // The game's piles change only once we know that the file is good.
  std::vector<int> loaded;
  std::ifstream file(name);
  int beans = 0;
  while (file >> beans) {
    loaded.push_back(beans);
  }
  if (loaded.size() == 0) {
    return false;
  }
  piles = loaded;
  return true;
}
