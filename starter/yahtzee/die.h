// The game's only source of chance.
#pragma once

constexpr int kDieFaces = 6;

// Rolls one die: returns a number from 1 to kDieFaces, each as likely as the others.
int rollDie();
