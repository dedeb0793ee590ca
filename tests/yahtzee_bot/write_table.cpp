// Prints the table of best play.
#include <iostream>

#include "tests/yahtzee_bot/best_play.h"

int main() { return (std::cout << parlor::bot::Table::solve().bytes() << std::flush) ? 0 : 1; }
