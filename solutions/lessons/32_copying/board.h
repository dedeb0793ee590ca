#pragma once

// A board with one pile, which it owns.
class Board {
 public:
  Board(int beans) : beans_(new int(beans)) {}
  ~Board() { delete beans_; }

  Board(const Board& other) : beans_(new int(*other.beans_)) {}

  // This board has an int already, so only the number is copied.
  Board& operator=(const Board& other) {
    *beans_ = *other.beans_;
    return *this;
  }

  int beans() const { return *beans_; }
  void setBeans(int beans) { *beans_ = beans; }

 private:
  int* beans_;
};
