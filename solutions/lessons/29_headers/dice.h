#pragma once

#include <vector>

int sumOf(const std::vector<int>& dice);

// How many of the dice show this face.
int countOf(const std::vector<int>& dice, int face);
