// Forty-Two with fast input and output, as in programming contests.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    srand(time(NULL));
    int score = 0, dealer = 0;
    string answer;
    cout << "Your score is: 0\nDo you want to take another number [y or n]? ";
    while (cin >> answer && answer != "n") {
        int number = rand() % 21 + 1;
        cout << "You get the number: " << number << "\nYour score is: " << (score += number) << '\n';
        if (score > 42) {
            cout << "You bust.\n";
            return 0;
        }
        cout << "Do you want to take another number [y or n]? ";
    }
    cout << "Now the computer plays\n";
    while (dealer < 32) {
        int number = rand() % 21 + 1;
        dealer += number;
        cout << "The computer gets the number: " << number << '\n';
    }
    cout << "The computer's score is: " << dealer << '\n';
    if (dealer > 42) cout << "The computer busts.\n";
    else if (dealer > score) cout << "The computer wins.\n";
    else if (dealer < score) cout << "You win.\n";
    else cout << "Its a draw.\n";
    cout << "Press Enter to close the window.";
    cin.ignore();
    cin.get();
}
