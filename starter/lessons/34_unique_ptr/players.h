// This file is given to you. Read it, but do not change it.
#pragma once

#include <memory>
#include <string>
#include <vector>

class Player {
 public:
  virtual ~Player() = default;
  virtual std::string name() const = 0;
  virtual int take() const = 0;
};

class Careful : public Player {
 public:
  std::string name() const override { return "careful"; }
  int take() const override { return 1; }
};

class Greedy : public Player {
 public:
  std::string name() const override { return "greedy"; }
  int take() const override { return 3; }
};

// These are in seats.cpp.
std::unique_ptr<Player> makePlayer(const std::string& kind);
bool seat(std::vector<std::unique_ptr<Player>>& table, std::unique_ptr<Player> player);
