// The tables of mistakes: how each shows in a tool's message, and what to tell the student.
#include <csignal>

#include "tools/engine/explain/advice.h"
#include "tools/engine/explain/clues.h"

namespace parlor {

// A function without ( ) is an error or only a warning, by the language and the compiler's age.
const KnownMistake kUncalled = {
    {"invalid use of*member function", "error: cannot convert '", "error: invalid conversion from",
     "error: could not convert", "to non-scalar type", "overloaded function", "invalid operands",
     "error: incompatible type", "switch quantity", "between pointer and integer",
     "integer from pointer", "the address of '", "is a reference, not call",
     "statement with no effect", "argument * has type '*)("},
    "$name is a function, but this line does not call it. Write $name(). If it takes arguments, "
    "put them between the ( ).",
    uncalledFunction};

const KnownMistakes kKnownErrors = {
    {{"conio.h: No such", "indows.h: No such", "stdafx.h: No such", "tchar.h: No such",
      "SDKDDKVer.h: No such", "targetver.h: No such", "pch.h: No such", " direct.h: No such",
      " io.h: No such", " process.h: No such", "crtdbg.h: No such", "conio.h' file not found"},
     "This header exists only on Windows. Remove the #include and the code that needs it. To "
     "read a key, use {{std::cin or }}getchar()."},
    {{"'scanf_s'", "'printf_s'", "'strcpy_s'", "'strcat_s'", "'fopen_s'", "'gets_s'", "'sprintf_s'",
      "'sscanf_s'", "'fscanf_s'"},
     "Only Microsoft's compiler has the functions that end in _s. Use the standard one: scanf "
     "for scanf_s, fgets for gets_s. Check which arguments it takes."},
    {{"error: format: No such", "error: print: No such", "error: generator: No such",
      "error: flat_map: No such", "error: stdbit.h: No such"},
     "This header is newer than the compiler that grades your work. Remove it.{{ Use std::cout or "
     "printf, not std::format or std::print.}}"},
    {{"'M_PI' undeclared", "'M_E' undeclared", "'M_SQRT2' undeclared", "'M_PI' was not declared",
      "undeclared identifier 'M_PI'"},
     "Constants such as M_PI are part of POSIX, not of standard C, so this exercise does not "
     "have them. Define the number yourself."},
    {{"only available from C++* onwards", "only available with '-std=", "only allowed in C99",
      "not allowed in ISO C90", "ISO C90 forbids", "ISO C90 does not"},
     "This needs a newer version of the language than this exercise uses. The message below says "
     "what is too new. Write it in the older way."},
    {{"error: implicit declaration of function '*'"},
     "$1 is not declared here. Add its #include, or declare it above this line. If it is not "
     "standard C, this exercise may not have it."},
    {{" iostream.h: No such", " fstream.h: No such", " sstream.h: No such", " iomanip.h: No such",
      " vector.h: No such", " algorithm.h: No such", " cstdlib.h: No such", " ctime.h: No such"},
     "{{The headers of the C++ library have no .h. Remove the .h, as in #include <iostream>.|C "
     "does not have this header. To read and print, #include <stdio.h>.}}"},
    {{"error: *: No such file", "error: '*' file not found"},
     "There is no $1, but there is $name. The names must be exactly the same, also in capital "
     "letters. If the exercise asks for $1, rename $name to $1. If not, change the #include.",
     misnamedFile},
    {{"error: *: No such file", "error: '*' file not found"},
     "There is no file called $1. Check the spelling, or make the file. Put your own headers in "
     "\"quotes\" and the library's in <angle brackets>. A .c file cannot use C++ headers."},
    {{"stray '\\377'", "UTF-16 (LE) byte order mark"},
     "This file is saved as UTF-16. The compiler cannot read that. Save it again as UTF-8."},
    {{"stray '", "extended character", "unexpected character"},
     "This line has a character that the compiler does not know. Often it is a curly quote or a "
     "long dash, copied from a document. Type the line again."},
    {{"missing terminating * character"},
     "A $1 starts some text here, but there is no second $1 to end it. Add one on the same "
     "line."},
    {{"cannot have cv-qualifier", "virt-specifiers in", "in non-member function", "as non-member",
      "must have an argument of class", "must have exactly", "with no type",
      "only constructors take", "expected constructor, ", "expected unqualified-id before",
      "expected ')' before", "deduction guide", "was not declared", "is private within",
      "is protected within", "undefined reference to '*'", "undefined symbol: '*'"},
     "This function belongs to the class $owner. On this line, change $name to $owner::$name.",
     strayMethod},
    kUncalled,
    {{"invalid use of member function", "invalid use of non-static member function"},
     "This line names a function but does not call it. To call it, write ( ) after its name."},
    {{"expected ';' before '{'"},
     "else has no condition. Write else if (...), or only else.",
     conditionAfterElse},
    {{"expected ';'", "expected ',' or ';'", "expected initializer before"},
     "Put ; between the three parts of a for, as in for (int i = 0; i < 5; ++i).",
     forWithoutParts},
    {{"expected primary-expression before '>'", "expected primary-expression before '<'",
      "expected expression before '>'", "expected expression before '<'"},
     "A sign is in the wrong place here. To compare, write >= or <=, with the = last."},
    {{"expected ';'", "expected ',' or ';'", "expected initializer before", "';', 'asm' or"},
     "A semicolon (;) is missing. It probably belongs at the end of this line."},
    {{"at end of input", "function-definition is not allowed", "expected '}'"},
     "A { is never closed. Add the missing } at this line or above it. To find the place, indent "
     "your code and find the } for each {."},
    {{"expected declaration before '}'", "expected identifier or '(' before '}'",
      "extraneous closing brace"},
     "This } closes nothing. Remove it, or add the { that is missing above."},
    {{"expected unqualified-id before '", "expected identifier or '(' before '"},
     "This code may be outside of all functions. Look above for an extra }, or for a ; just "
     "before a function's {. Also check that no keyword (such as {{new or }}case) is used as a "
     "name."},
    {{"expected ')'"}, "The round brackets do not match here. Each ( needs one )."},
    {{"'else' without a previous 'if'"},
     "This else has no if. Remove any ; just after if (...). If the if has more than one "
     "statement, put { } around them."},
    {{"did you forget to '#include <*>'", "is defined in header '<*>'", "include '<*>' or"},
     "This line needs a header from the library. Add #include <$1> at the top of the file."},
    {{"did you mean 'std::*'"}, "$1 is in the standard library. Write it as std::$1."},
    {{"'string' does not name a type", "'vector' does not name a type",
      "'string' has not been declared", "'vector' has not been declared",
      "'string' was not declared", "'vector' was not declared"},
     "This type is in the standard library, so write std:: before it. Also #include its header."},
    {{"'*' was not declared in this scope; did you mean", "'*' undeclared*; did you mean"},
     "The compiler does not know the name $1. Check the spelling: the message below shows a "
     "similar name. If the spelling is right, declare it above this line, or #include its "
     "header."},
    {{"'*' was not declared", "'*' undeclared", "undeclared identifier '*'",
      "'*' has not been declared", "'*' does not name a type", "unknown type name '*'"},
     "The compiler does not know the name $1 here. Check the spelling and the capital letters. "
     "Declare it above this line, or #include its header. A name that is declared inside { } "
     "works only there."},
    {{"'*' is not a member of 'std'", "'*' in namespace 'std' does not name"},
     "The compiler does not know std::$1. Check the spelling, and #include its header."},
    {{"has incomplete type", "but incomplete type", "use of incomplete type"},
     "The compiler knows this type's name but not its definition. Add its #include{{, such as "
     "<sstream> for string streams or <fstream> for files}}."},
    {{"_ptr<*' has no member named", "meant to use '->'", "did you mean to use '->'"},
     "This is a pointer. To use a member through a pointer, write -> and not a dot."},
    {{"has no member named '*'", "no member named '*'"},
     "This type has nothing called $1. Check the spelling in its {{class or }}struct."},
    {{"is private within", "is protected within", "is a private member"},
     "Only the class itself may use this member. Call one of its public functions. Or, if all "
     "code should use this member, write public: above it in the class."},
    {{"abstract type '*'", "abstract class type '*'", "array of '*', which is an abstract"},
     "This makes an object of the class $1, but that is only a base for other classes (see "
     "$name). Use a reference or a pointer, such as const $1& or std::unique_ptr<$1>.",
     baseClassFile},
    {{"abstract type '*'", "abstract class type '*'"},
     "$1 must have a function that its base class asks for. The message below names it. If you "
     "wrote it already, compare the two. The parameter types and any const at the end must be "
     "the same. Write override after it, and the compiler checks this."},
    {{"marked 'override', but does not override", "no declaration matches"},
     "This function is different from its declaration in the header or the base class. Make them "
     "the same. Check the const after the parameters, the name, and the parameter types."},
    {{"inaccessible base of '*'", "no matching function for call to '*'",
      "could not convert '*' to"},
     "A class in $name does not say public before its base class. Add public, as in class Dog : "
     "public Animal.",
     privateBaseFile},
    {{"cannot have cv-qualifier"},
     "This looks like a function of a class. Put the class's name and :: before the function's "
     "name."},
    {{"virt-specifiers in"}, "Write override only inside the class. Remove it from this line."},
    {{"of read-only", "in read-only object"},
     "This line changes something that is const. If it must change, remove the const from that "
     "variable or parameter{{, or from after this function's parameters}}."},
    {{"discards qualifiers"},
     "This line calls a function on a const object, but the function is not const. If the "
     "function changes nothing, write const after its parameters."},
    {{"redefinition of 'class *_Test'"}, "Two TESTs have the same two names. Rename one."},
    {{"redeclaration of '*'"},
     "$1 is defined twice. Write a variable's type only the first time, when you make it."},
    {{"redefinition of '*'", "conflicting declaration '*'"},
     "$1 is defined twice. Remove or rename one. If this is a header, start it with #pragma "
     "once."},
    {{"comparison between pointer and integer", "from 'const char*' to 'char'",
      "basic_string<char>'} and 'char')"},
     "This line mixes a string with a character or a number. \"y\" in double quotes is a string. "
     "'y' in single quotes is a char."},
    {{"lvalue required as left operand"},
     "The left side of = must be a variable. To compare two values, write ==."},
    {{"no match for 'operator<<'", "no match for 'operator>>'"},
     "<< or >> does not work on these two types. Write std::cout << to print and std::cin >> to "
     "read. They work with numbers, characters and strings."},
    {{"no match for 'operator||'", "no match for 'operator&&'"},
     "Each side of && and || must be a whole comparison. To compare, write == and not =."},
    {{"no match for 'operator*'"},
     "The operator $1 does not work on these two types. Check the type on each side of it."},
    {{"no matching function for call to 'std::vector<std::unique_ptr<*::push_back(",
      "no matching function for call to 'construct_at(std::unique_ptr<",
      "use of deleted function 'std::unique_ptr<"},
     "You cannot copy a std::unique_ptr, or use a plain pointer as one. Make one with "
     "std::make_unique<YourClass>(). Pass it by reference or with std::move."},
    {{"no matching function for call to 'max(", "no matching function for call to 'min("},
     "std::max and std::min need two values of the same type. Put one of them in a variable of the "
     "other's type first."},
    {{"too few arguments", "too many arguments", "no matching function for call"},
     "The arguments of this call do not fit the function. Look at its declaration. Check how "
     "many there are, their order and their types."},
    {{"cannot convert", "invalid conversion from", "could not convert", "incompatible type"},
     "A value here has the wrong type. The message below shows the type that it has and the type "
     "that it needs."},
    {{"jump to case label"},
     "A case above this one declares a variable. Put { } around that case's statements."},
    {{"undefined reference to 'main'", "undefined symbol: 'main'"},
     "The program has no main function, so it cannot start. Write int main(), in small letters."},
    {{"'vtable for *'", "'typeinfo for *'"},
     "The class $1 declares a virtual function (maybe its destructor) that has no body. Write "
     "the body, with $1:: before the function's name."},
    {{"undefined reference to '*'", "undefined symbol: '*'"},
     "$1 is used, but its body was not found. Write the body. Its name and parameters must be "
     "the same as in the declaration.{{ A function of a class needs ClassName:: before its "
     "name.}}"},
    {{"multiple definition of 'main'", "duplicate symbol: 'main'"},
     "Two of your files have a main function. Move the file that you do not need out of the "
     "folder."},
    {{"multiple definition of '*'", "duplicate symbol: '*'"},
     "$1 is defined in more than one file. Define it in one {{.cpp|.c}} file, and only declare it "
     "in the header. Never #include a {{.cpp|.c}} file."},
};

const KnownMistakes kKnownWarnings = {
    kUncalled,
    {{"implicit declaration of function '*'"},
     "$1 is not declared here, so the compiler guesses that it returns an int. That can crash "
     "the program. Add its #include, or declare it above this line. If it is not standard C, "
     "this exercise may not have it."},
    {{"assignment used as truth value", "result of an assignment as a condition"},
     "This condition has =, which changes the variable. To compare, write ==."},
    {{"format '*' expects a matching", "too many arguments for format", "more '%' conversions"},
     "Each % in this format needs one value after the format. Here there are too many values, or "
     "too few."},
    {{"format '*' expects argument of type '*'"},
     "The format $1 needs a $2, but gets another type. With scanf, check that there is a & "
     "before the variable. Use the right letter for the type: %d int, %ld long, %f float, %lf "
     "double, %c char, %s text."},
    {{"no return statement in function", "control reaches end of non-void",
      "non-void function does not return"},
     "This function can end without returning a value. Add a return for every case."},
    {{"'*' is used uninitialized", "'*' may be used uninitialized",
      "variable '*' is uninitialized"},
     "$1 may be used here before it has a value. Give it a value where you declare it."},
    {{"empty body", "loop has empty body"},
     "The ; just after the condition ends the if or the loop. The code below is not part of it. "
     "Remove the ;."},
    {{"this '*' clause does not guard"},
     "This $1 does not control all the lines that are indented below it. Remove any ; just after "
     "its condition, and put { } around those lines."},
    {{"returns address of local variable", "local variable '*' returned",
      "stack memory associated with local", "returning reference to temporary"},
     "This returns a pointer{{ or reference}} to something that is gone when the function ends. "
     "Return the value itself."},
    {{"'virtual *' was hidden", "hides overloaded virtual function"},
     "A subclass has a function with this name, but it does not override this one. So it is "
     "never called through the base class. The parameter types and any const at the end must be "
     "the same."},
    {{"character constant too long", "multi-character character constant",
      "multi-character literal"},
     "Single quotes hold only one character. Text needs double quotes, as in \"yes\"."},
    {{"comparison with string literal"},
     "This compares addresses, not text. Use strcmp{{ or std::string}}."},
};

const KnownMistakes kKnownCrashes = {
    {{"AddressSanitizer: stack-overflow"},
     "The program ran out of stack memory. Usually a function calls itself and never stops. "
     "Check the case that should stop it. A very large array in a function can also cause this."},
    {{"runtime error: index * out of bounds for type '*'"},
     "Index out of range: the program used element $1 of an array of type $2. An array of N "
     "elements has the indexes 0 to N - 1."},
    {{"runtime error: *null pointer", "address points to the zero page"},
     "The program used a null pointer, which points at nothing. Make it point at something "
     "first, or check it before you use it."},
    {{"AddressSanitizer: heap-use-after-free"},
     "Use after free: the program used memory after it was given back. {{delete and free give "
     "memory back. So does a vector when it grows|free and realloc give memory back}}. Do not use "
     "an old pointer{{ or reference}} after "
     "that."},
    {{"AddressSanitizer: stack-use-after-"},
     "The program used a local variable after the } that ends its block. Return or keep the "
     "value itself, not a pointer{{ or reference}} to it."},
    {{"attempting double-free", "free(): double free", "alloc-dealloc-mismatch",
      "attempting free on address", "free(): invalid pointer"},
     "Memory was given back twice, or in the wrong way. Use {{one delete for each new, one "
     "delete[] for each new[], and }}one free for each malloc."},
    {{"Assertion '!*empty()' failed"},
     "The program asked for the first or last element of something that is empty. Check empty() "
     "first."},
    {{"AddressSanitizer: *-buffer-", "Assertion '__*size()' failed", "stack smashing detected",
      "runtime error: *with insufficient space", "what():*_M_range_check", "what():*::at: "},
     "Index out of range: the program went outside an array{{, vector}} or string. With N "
     "elements, "
     "the indexes are 0 to N - 1. Check the index before you use it."},
    {{"what():  sto"},
     "Uncaught exception: std::stoi (or a function like it) got text that is not a number, or a "
     "number that is too large. Check the text first, or catch the exception."},
    {{"terminate called after throwing an instance of '*'"},
     "Uncaught exception: a $1 was thrown and nothing caught it. Fix the cause, or use try and "
     "catch."},
    {{": Assertion '*' failed"}, "An assert stopped the program, because $1 was false."},
    {{"runtime error: division by zero", "AddressSanitizer: FPE", signalLine(SIGFPE)},
     "The program divided by zero, with / or %. Check that the number on the right is not 0."},
    {{"runtime error: execution reached the end"},
     "This function ended without returning a value. Add a return for every case."},
    {{"AddressSanitizer: SEGV", signalLine(SIGSEGV), signalLine(SIGBUS)},
     "The program used memory that is not its own (a segmentation fault). Look for an index out "
     "of range, a pointer with no value, or a function that calls itself and never stops."},
    {{"runtime error: signed integer overflow"},
     "A number became too large for its type. Look for a variable with no starting value, a loop "
     "that does not stop, or input that is not checked."},
    {{":*: runtime error: ", "ERROR: AddressSanitizer: "},
     "The program did something that the language does not allow, or stopped itself. The message "
     "below says more."},
    {{signalLine(SIGILL), signalLine(SIGTRAP)},
     "The program reached a place where it cannot go on. Look for a function that can end "
     "without returning its value."},
    {{signalLine(SIGABRT)},
     "The program was aborted (stopped early). It called abort(), or it damaged its own memory. "
     "Check your indexes and pointers."},
    {{"<signal *>"}, "The system stopped the program with signal $1."},
};

}  // namespace parlor
