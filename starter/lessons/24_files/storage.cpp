#include <fstream>
#include <string>
#include <vector>

bool savePiles(const std::string& name, const std::vector<int>& piles) {
  // TODO
  return false;
}

bool loadPiles(const std::string& name, std::vector<int>& piles) {
  // TODO
  return false;
}
