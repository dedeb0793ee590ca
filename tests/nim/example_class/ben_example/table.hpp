// Nim by Ben Example: the table, with its options and the state of play.
#ifndef TABLE_HPP
#define TABLE_HPP

#include <iostream>
#include <map>
#include <set>
#include <string>

const int USUAL_HEAPS = 3;
const int SMALLEST_HEAP = 3;
const int USUAL_MOST = 3;
const int MOST_HEAPS = 26;
const int MOST_OF_ANYTHING = 60;

// Everything that the players can choose.
struct Options
{
	int seats = 2;
	int fewest = 1;
	int most = USUAL_MOST;
	bool lastBeanWins = false;
	std::map<char, int> sizes;
	std::map<int, std::string> names;
	std::set<int> machines;

	// Replaces the heaps with a row of growing ones.
	void makeHeaps(int count)
	{
		sizes.clear();
		for (int i = 0; i < count; i++)
			sizes['A' + i] = SMALLEST_HEAP + i;
	}

	// Writes one key=value line for each option.
	void write(std::ostream &out) const
	{
		out << "seats= " << seats << "\ntake= " << fewest << ' ' << most << '\n';
		out << "normal= " << lastBeanWins << '\n';
		for (auto [letter, size] : sizes)
			out << "heap= " << letter << ' ' << size << '\n';
		for (auto [seat, name] : names)
			out << "name= " << seat << ' ' << name << '\n';
		for (int seat : machines)
			out << "machine= " << seat << '\n';
		out << "done\n";
	}

	// Reads what write() wrote, and says whether that went well.
	bool read(std::istream &source)
	{
		std::string key;
		char letter;
		int seat;
		while (source >> key && key != "done")
		{
			if (key == "seats=")
				source >> seats;
			else if (key == "take=")
				source >> fewest >> most;
			else if (key == "normal=")
				source >> lastBeanWins;
			else if (key == "heap=" && source >> letter)
				source >> sizes[letter];
			else if (key == "name=" && source >> seat >> std::ws)
				std::getline(source, names[seat]);
			else if (key == "machine=" && source >> seat)
				machines.insert(seat);
			else
				return false;
		}
		return key == "done" && !sizes.empty();
	}
};

// A game in progress. Seats are counted from one.
struct Table
{
	Options options;
	std::map<char, int> heaps;
	int seat = 1;

	// Puts the beans back and gives the first seat the move.
	void reset()
	{
		heaps = options.sizes;
		seat = 1;
	}

	// Tells whether all the beans have gone.
	bool bare() const
	{
		for (auto [letter, size] : heaps)
			if (size > 0)
				return false;
		return true;
	}

	// Tells whether the options allow this take.
	bool allows(char letter, int count) const
	{
		auto heap = heaps.find(letter);
		if (heap == heaps.end() || count < 1 || count > heap->second)
			return false;
		if (heap->second < options.fewest)
			return count == heap->second;
		return count >= options.fewest && count <= options.most;
	}

	// Tells whether whoever moves next is beaten, from the remainders of the heaps.
	bool hopeless() const
	{
		int mixed = 0, ones = 0;
		bool big = false;
		for (auto [letter, size] : heaps)
		{
			int rest = size % (options.most + 1);
			mixed ^= rest;
			ones += rest == 1;
			big = big || rest > 1;
		}
		return big || options.lastBeanWins ? mixed == 0 : ones % 2 == 1;
	}

	// Gives the name to use for a seat.
	std::string who(int number) const
	{
		if (options.names.count(number))
			return options.names.at(number);
		return "Player " + std::to_string(number) + (options.machines.count(number) ? " (CPU)" : "");
	}
};

#endif
