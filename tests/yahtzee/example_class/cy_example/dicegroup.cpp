// Example, Cy
#include "dicegroup.h"

#include <ostream>
#include <string>

DiceGroup::DiceGroup(int size) : values_(size, 1) {}

int DiceGroup::size() const { return static_cast<int>(values_.size()); }

int DiceGroup::value(int position) const { return values_.at(position); }

int DiceGroup::count(int face) const {
  int found = 0;
  for (int shown : values_) {
    if (shown == face) {
      found++;
    }
  }
  return found;
}

int DiceGroup::sum() const {
  int total = 0;
  for (int shown : values_) {
    total += shown;
  }
  return total;
}

std::string DiceGroup::faces() const {
  std::string found;
  for (int face = 1; face <= 6; face++) {
    if (count(face) > 0) found += std::to_string(face);
  }
  return found;
}

void DiceGroup::display(std::ostream& out) const {
  std::string edges;
  std::string faces;
  std::string positions;
  for (int position = 0; position < size(); position++) {
    edges += " +---+";
    faces += " | " + std::to_string(value(position)) + " |";
    positions += "   " + std::to_string(position) + "  ";
  }
  out << '\n' << edges << '\n' << faces << '\n' << edges << '\n' << positions << '\n';
}

void DiceGroup::setValue(int position, int face) { values_.at(position) = face; }
