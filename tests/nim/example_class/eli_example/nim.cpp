// Nim, tidied up by Eli Example.
// Two players take beans from two piles, and whoever takes the last bean wins.
#include <iostream>

const int FIRST_PILE_START = 3;
const int SECOND_PILE_START = 5;

int main() {
    int pileA = FIRST_PILE_START;
    int pileB = SECOND_PILE_START;
    int player = 1;
    int amount = 0;
    char choice = 'A';

    // keep going until both piles are used up
    while (pileA > 0 || pileB > 0) {
        std::cout << "A: " << pileA << "\nB: " << pileB << "\n";
        std::cout << "Player " << player << ", your move: ";
        std::cin >> choice >> amount;

        // take the beans away
        if (choice == 'A')
            pileA -= amount;
        else
            pileB -= amount;

        // swap to the other player
        player = 3 - player;
    }

    std::cout << "Player " << 3 - player << " wins.\n";
    return 0;
}
