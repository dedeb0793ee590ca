// Nim by Ben Example. It reads a word at a time, and draws the heaps with stars alone.
#include <fstream>
#include <memory>
#include <random>
#include <sstream>
#include <vector>

#include "table.hpp"

using namespace std;

const string BORDER = "****************************";

// Draws the heaps between two borders.
void show(const Table &table)
{
	cout << BORDER << endl;
	for (auto [letter, size] : table.heaps)
	{
		cout << "  Pile " << letter << " :";
		for (int i = 0; i < size; i++)
			cout << " *";
		cout << endl;
	}
	cout << BORDER << endl;
}

// Throws away the rest of the line and says why.
bool complain(const string &why)
{
	string rest;
	cin.clear();
	getline(cin, rest);
	cout << "Sorry, " << why << "." << endl;
	return false;
}

// Reads a number that has to lie in a range.
bool readWithin(int &number, int low, int high)
{
	return cin >> number && number >= low && number <= high;
}

// Removes beans and moves on to the next seat.
void play(Table &table, char letter, int count)
{
	table.heaps[letter] -= count;
	cout << table.who(table.seat) << " takes " << count << " from " << letter << endl;
	if (table.bare())
		return;
	table.seat = table.seat % table.options.seats + 1;
	show(table);
}

// Picks any one of the best moves for the computer.
void machineTurn(Table &table)
{
	static mt19937 chance{random_device{}()};
	vector<pair<char, int>> good, poor;
	for (auto [letter, size] : table.heaps)
		for (int count = 1; count <= size; count++)
			if (table.allows(letter, count))
			{
				auto trial = make_unique<Table>(table);
				trial->heaps[letter] -= count;
				(trial->hopeless() ? good : poor).push_back({letter, count});
			}
	const vector<pair<char, int>> *choices = good.empty() ? &poor : &good;
	auto [letter, count] = choices->at(chance() % choices->size());
	play(table, letter, count);
}

// Makes sense of a word as a move, and plays it.
bool humanMove(Table &table, string word)
{
	if (word.size() == 1 && cin.peek() == ' ')
	{
		string second;
		cin >> second;
		word += " " + second;
	}
	istringstream parts(word);
	char letter = ' ', extra;
	int count = 0;
	if (isdigit(static_cast<unsigned char>(word[0])))
		parts >> count >> letter;
	else
		parts >> letter >> count;
	letter = toupper(static_cast<unsigned char>(letter));
	if (!parts || parts >> extra || !table.allows(letter, count))
		return complain("that is not a move you can make");
	play(table, letter, count);
	return true;
}

// Reads the values of a setting about the players.
bool changePeople(Options &options, const string &word)
{
	int seat;
	if (word == "players")
		return readWithin(options.seats, 1, MOST_OF_ANYTHING);
	if (!readWithin(seat, 1, options.seats))
		return false;
	if (word == "computer")
		options.machines.insert(seat);
	else
		getline(cin >> ws, options.names[seat]);
	return true;
}

// Reads the values of a setting about the beans.
bool changeBeans(Options &options, const string &word)
{
	int count;
	char letter;
	switch (word[0])
	{
		case 'p':
			if (!readWithin(count, 1, MOST_HEAPS))
				return false;
			options.makeHeaps(count);
			return true;
		case 'b':
			return cin >> letter && options.sizes.count(letter) &&
			       readWithin(options.sizes[letter], 0, MOST_OF_ANYTHING);
		default:
			return readWithin(options.fewest, 1, MOST_OF_ANYTHING) &&
			       readWithin(options.most, options.fewest, MOST_OF_ANYTHING);
	}
}

// Reads any setting into a copy of the options.
bool change(Options &options, const string &word)
{
	if (word == "players" || word == "name" || word == "computer")
		return changePeople(options, word);
	if (word == "piles" || word == "beans" || word == "take")
		return changeBeans(options, word);
	string value;
	cin >> value;
	if (word == "rule")
	{
		options.lastBeanWins = value == "normal";
		return value == "normal" || value == "misere";
	}
	ifstream file(value);
	options = Options();
	return options.read(file);
}

// Writes the options to a file, and the state of play after them if it is wanted.
void store(const Table &table, bool wholeGame)
{
	string path;
	cin >> path;
	ofstream file(path);
	table.options.write(file);
	if (wholeGame)
	{
		file << table.seat;
		for (auto [letter, size] : table.heaps)
			file << ' ' << size;
	}
	cout << (file.flush() ? "Kept." : "That could not be kept.") << endl;
}

// Brings back a stored game.
bool resume(Table &table)
{
	string path;
	cin >> path;
	ifstream file(path);
	Table stored;
	if (!stored.options.read(file))
		return complain("there is no game in that file");
	stored.reset();
	file >> stored.seat;
	for (auto &[letter, size] : stored.heaps)
		file >> size;
	if (!file)
		return complain("that file has options but no game");
	table = stored;
	show(table);
	return true;
}

// Deals with the next thing typed.
void respond(Table &table, const string &word)
{
	const set<string> settings = {"players", "name", "computer", "piles",
	                              "beans",   "take", "rule",     "loadrules"};
	Options changed = table.options;
	if (word == "save" || word == "saverules")
		store(table, word == "save");
	else if (word == "load")
		resume(table);
	else if (!settings.count(word))
		humanMove(table, word);
	else if (!change(changed, word))
		complain("that setting will not do");
	else
	{
		table.options = changed;
		table.reset();
		show(table);
	}
}

// Explains the board and asks for the names.
void welcome(Options &options)
{
	cout << "Welcome! A board looks like this:\n  Pile A : * *\n  Pile B : *\n";
	for (int seat = 1; seat <= options.seats; seat++)
	{
		string name;
		cout << "What is Player " << seat << " called (Enter to skip)? ";
		if (getline(cin, name) && !name.empty())
			options.names[seat] = name;
	}
}

// Tells every seat how it did.
void finish(const Table &table)
{
	for (int seat = 1; seat <= table.options.seats; seat++)
	{
		bool happy = (seat == table.seat) == table.options.lastBeanWins;
		cout << table.who(seat) << (happy ? " wins" : " loses") << endl;
	}
}

int main()
{
	Table table;
	table.options.makeHeaps(USUAL_HEAPS);
	welcome(table.options);
	string word = "y";
	while (word == "y")
	{
		table.reset();
		show(table);
		while (!table.bare())
		{
			if (table.options.machines.count(table.seat))
			{
				machineTurn(table);
				continue;
			}
			cout << "It is " << table.who(table.seat) << "'s turn\n> ";
			if (!(cin >> word))
				return 0;
			respond(table, word);
		}
		finish(table);
		cout << "Another game (y/n)? ";
		if (!(cin >> word))
			return 0;
	}
}
