// My version of the Forty-Two game, with colours and suspense!
// by Cleo Example

#include <unistd.h>

#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

#define RED "\033[1;31m"
#define GREEN "\033[32m"
#define PLAIN "\033[0m"

int main()
{
	srand(time(0));
	system("cls");
	cout << "╔══════════════════╗" << endl;
	cout << "║ FORTY-TWO        ║" << endl;
	cout << "╚══════════════════╝" << endl;
	cout << "Go above 42 and you bust. Beat the computer and you win!" << endl;
	cout << "Press Enter to start...";
	cin.get();

	int myScore = 0;
	char choice = 'y';
	cout << "\033[2J\033[H" << "Your score is: " << GREEN << myScore << PLAIN << endl;
	while (choice != 'n' && myScore < 43)
	{
		cout << "Do you want to take another number [y or n]? ";
		cin >> choice;
		if (choice == 'y')
		{
			int card = rand() % 21 + 1;
			myScore += card;
			cout << "You get the number: " << GREEN << card << PLAIN << endl;
			cout << "Your score is: " << GREEN << myScore << PLAIN << endl << endl;
		}
	}

	if (myScore > 42)
	{
		cout << RED << "YOU BUST" << PLAIN << endl;
	}
	else
	{
		int cpuScore = 0;
		cout << "Now the computer plays." << endl;
		do
		{
			cout << "thinking..." << endl;
			sleep(1);
			int card = rand() % 21 + 1;
			cpuScore += card;
			cout << "The computer gets the number: " << RED << card << PLAIN << endl;
		} while (cpuScore <= 31);
		cout << "The computer's score is: " << cpuScore << endl;

		if (cpuScore > 42) cout << GREEN "The computer busts." PLAIN << endl;
		else if (cpuScore == myScore) cout << "It's a draw." << endl;
		else if (cpuScore > myScore) cout << RED "The computer wins." PLAIN << endl;
		else cout << GREEN "You win." PLAIN << endl;
	}
	cout << "Thanks for playing!" << endl;
	system("pause");
	return 0;
}
