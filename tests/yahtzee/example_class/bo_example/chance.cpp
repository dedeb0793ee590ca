// Yahtzee, by Bo Example
// It is all in chance.h now.
