// Each language tool once, in a form that C does not have.
#include <fstream>
#include <memory>
#include <string>
#include <vector>

class Game {
 public:
  Game() {
    for (int pile : piles_) {
      switch (pile) {
        default:
          if (not pile) std::ofstream(name_) << pile;
      }
    }
  }
  bool isOver() const { return piles_.empty(); }

 private:
  std::vector<int> piles_;
  std::string name_;
};

int main() {
  auto game = std::make_unique<Game>();
  return game->isOver();
}
