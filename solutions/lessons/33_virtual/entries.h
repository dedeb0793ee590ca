#pragma once

#include "entry.h"

class Chance : public Entry {
 public:
  Chance() : Entry("chance") {}

  int score(const std::vector<int>& dice) const override {
    int sum = 0;
    for (int die : dice) {
      sum += die;
    }
    return sum;
  }
};

class Faces : public Entry {
 public:
  Faces(const std::string& name, int face) : Entry(name), face_(face) {}

  int score(const std::vector<int>& dice) const override {
    int points = 0;
    for (int die : dice) {
      if (die == face_) {
        points += die;
      }
    }
    return points;
  }

 private:
  int face_;
};

class AllTheSame : public Entry {
 public:
  AllTheSame() : Entry("all the same") {}

  int score(const std::vector<int>& dice) const override {
    for (int die : dice) {
      if (die != dice[0]) {
        return 0;
      }
    }
    return 50;
  }
};
