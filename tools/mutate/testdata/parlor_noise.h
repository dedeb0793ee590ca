// Linked into a reference to make it print more. See tools/mutate/noise.h.
#pragma once

#include <string>
#include <vector>

// Stands for one statement that prints, from its start to its end.
struct NoisePlace {
  explicit NoisePlace(int place);
  ~NoisePlace();
};

// Each gives {name} a value. The one that it had becomes {old name}.
void noteForNoise(const char* name, const std::string& text);
void noteForNoise(const char* name, long number);
void noteForNoise(const char* name, const std::vector<int>& numbers);
