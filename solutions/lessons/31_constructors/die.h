#pragma once

// A die that always shows one of its own faces.
class Die {
 public:
  Die() : faces_(6), value_(1) {}
  Die(int faces, int value) : faces_(faces), value_(value) {
    if (faces_ < 2) {
      faces_ = 2;
    }
    if (value_ < 1 || value_ > faces_) {
      value_ = 1;
    }
  }

  int faces() const { return faces_; }
  int value() const { return value_; }
  bool isHighest() const { return value_ == faces_; }

 private:
  int faces_;
  int value_;
};
