// A row of dice that can be looked at but not changed.
#pragma once

#include <iosfwd>
#include <vector>

// All that scoring needs to know about dice. How they get their values is up to the subclasses,
// CupOfDice and FixedDice.
class DiceGroup {
 public:
  virtual ~DiceGroup() = default;

  // Returns how many dice there are.
  int size() const;

  // Returns the face, 1 to 6, of the die at `position`. Positions run from 0 to size() - 1; any
  // other throws std::out_of_range.
  int value(int position) const;

  // Returns how many dice show `face`: for 11222, count(2) is 3, and count(5) and count(7) are 0.
  int count(int face) const;

  // Returns the sum of all the dice: 8 for 11222.
  int sum() const;

  // Draws the dice as boxes over their positions.
  void display(std::ostream& out) const;

 protected:
  // Makes `size` dice that all show 1.
  explicit DiceGroup(int size);

  // Turns the die at `position` to `face`.
  void setValue(int position, int face);

 private:
  std::vector<int> values_;
};
