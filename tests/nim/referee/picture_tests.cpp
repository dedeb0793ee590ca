// A star for each bean.
#include "tests/nim/referee/settings.h"

namespace parlor::nim {
namespace {

void expectPicturesThroughout(Match match) {
  emptyEachPile(match, [&] {
    if (!drawsStars(match.dialogue.lines(), match.position.board)) {
      match.dialogue.fail(
          "one * for each bean of " + describe(match.position.board),
          "Print a row of stars for each pile, or columns of stars above the pile lines.");
    }
  });
}

void expectPicturesAfter(const std::string& setting) {
  dependOnSettings({setting});
  Match trial = start({setting});
  dependOn(passes([&] { emptyEachPile(trial); }),
           cat("moves on every pile to work after ", setting));
  expectPicturesThroughout(start({setting}));
}

TEST(picture, DrawsAStarForEachBean) { expectPicturesThroughout(start()); }
TEST(picture, DrawsTheBiggestPile) { expectPicturesAfter("beans A 20"); }
TEST(picture, DrawsNinePiles) { expectPicturesAfter("piles 9"); }

}  // namespace
}  // namespace parlor::nim
