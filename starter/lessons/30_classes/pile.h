#pragma once

// A pile of beans. It never has fewer than 0.
class Pile {
 public:
  int size();
  void add(int beans);
  bool take(int beans);

 private:
  // TODO: what must a pile remember?
};
