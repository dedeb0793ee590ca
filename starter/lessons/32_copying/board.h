#pragma once

// A board with one pile, which it owns.
class Board {
 public:
  Board(int beans) : beans_(new int(beans)) {}
  ~Board() { delete beans_; }

  // TODO: add a copy constructor and an assignment.

  int beans() const { return *beans_; }
  void setBeans(int beans) { *beans_ = beans; }

 private:
  int* beans_;
};
