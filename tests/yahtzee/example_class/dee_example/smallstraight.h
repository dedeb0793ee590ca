// DEE EXAMPLE
#include "scoreentry.h"

class SmallStraight : public ScoreEntry {
 public:
  SmallStraight();
  int calcScore(const DiceGroup& dice) const override;
};
