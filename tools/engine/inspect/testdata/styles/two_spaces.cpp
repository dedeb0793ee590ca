// One program with every kind of block, laid out in one style.
#define SWAP(a, b) \
  do {             \
    int kept = a;  \
    a = b;         \
    b = kept;      \
  } while (0)
#define EACH(i) for (int i = 0; i < 2; ++i)
namespace game {
class Pile {
 public:
  Pile(int beansAtTheStart, int mostBeansInOneMove)
      : beans(beansAtTheStart), most(mostBeansInOneMove) {
    beans++;
    most++;
  }
  int size() const { return beans; }

 private:
  int beans;
  int most;
};
template <typename Action>
int twice(int firstArgumentOfTheAction, Action action) {
  action(firstArgumentOfTheAction);
  return action(0);
}
}  // namespace game
int choose(int pile) {
  switch (pile) {
    case 0:
    case 1:
      pile++;
      break;
    case 2: {
      int half = pile / 2;
      return half;
    }
    default:
      if (pile) return 1;
      break;
  }
  if (pile > 1) {
    pile--;
  } else if (pile) {
    pile++;
  } else {
    pile = 1;
  }
  if (pile)
    pile--;
  else if (pile < 0)
    pile++;
  else
    pile = 0;
  return pile;
}
int main() {
  const char *banner = R"(
  if (x) {
y; z; w;
)";
  int sizes[][2] = {{1, 2},  // first
                    {3, 4}};
  int totalOfAllTheBeansOnTheTable =
      choose(sizes[0][0]) + choose(sizes[0][1]) + choose(sizes[1][0]);
  for (auto &row : sizes)
    for (int size : row) {
      while (size) size--;
    }
  do {
    SWAP(sizes[0][0], sizes[0][1]);
  } while (totalOfAllTheBeansOnTheTable > 0 && sizes[0][0] > sizes[1][1] &&
           banner);
  EACH(i) { choose(i); }
  game::twice(totalOfAllTheBeansOnTheTable, [&](int beans) {
    if (beans) {
      beans--;
    }
    return beans;
  });
  try {
    choose(1);
  } catch (...) {
    goto done;
  }
  {
    int inner = 0;
    choose(inner);
  }
done:
  return 0;
}
