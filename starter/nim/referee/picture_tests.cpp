// A star for each bean.
#include "starter/nim/referee/settings.h"

namespace nim {
namespace {

void expectPicturesThroughout(Match match) {
  emptyEachPile(match, [&] {
    if (!drawsStars(match.dialogue.lines(), match.position.board)) {
      match.dialogue.fail("one * for each bean of " + describe(match.position.board),
                          "Draw them in a row for each pile, or in stacks above the pile lines.");
    }
  });
}

void expectPicturesAfter(const std::string& setting) {
  dependOnSettings({setting});
  Match trial = start({setting});
  dependOn(passes([&] { emptyEachPile(trial); }), cat("every pile to be playable after ", setting));
  expectPicturesThroughout(start({setting}));
}

TEST(picture, DrawsAStarForEachBean) { expectPicturesThroughout(start()); }
TEST(picture, DrawsTheBiggestPile) { expectPicturesAfter("beans A 20"); }
TEST(picture, DrawsNinePiles) { expectPicturesAfter("piles 9"); }

}  // namespace
}  // namespace nim
