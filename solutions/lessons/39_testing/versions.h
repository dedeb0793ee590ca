// This file is given to you. Read it, but do not change it.
#pragma once

#include <vector>

// The score of five dice. Some versions of it are wrong.
int fullHouse(const std::vector<int>& dice);

// Reads the name of the version that fullHouse will be.
void readVersion();

// Takes 0 if all tests passed.
void showResult(int result);
