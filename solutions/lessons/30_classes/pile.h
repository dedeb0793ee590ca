#pragma once

// A pile of beans. It never has fewer than 0.
class Pile {
 public:
  int size();
  void add(int beans);
  bool take(int beans);

 private:
  int beans_ = 0;
};
