#include "tools/engine/explain/mistakes.h"

#include <csignal>

#include "tools/engine/explain/clues.h"

namespace parlor {

std::string signalLine(int number) { return cat("<signal ", number, '>'); }

const std::vector<KnownMistake>& mistakes() {
  using enum Stage;
  static const std::vector<KnownMistake> rows = {
      {kBuild,
       {"conio.h: No such", "indows.h: No such", "stdafx.h: No such", "tchar.h: No such",
        "SDKDDKVer.h: No such", "targetver.h: No such", "pch.h: No such", " direct.h: No such",
        " io.h: No such", " process.h: No such", "crtdbg.h: No such", "conio.h' file not found"},
       "This header exists only on Windows. Remove the #include and what you use from it. To read "
       "a key, use std::cin or getchar()."},
      {kBuild,
       {"'scanf_s'", "'printf_s'", "'strcpy_s'", "'strcat_s'", "'fopen_s'", "'gets_s'",
        "'sprintf_s'", "'sscanf_s'", "'fscanf_s'"},
       "The functions that end in _s come with Microsoft's compiler only. Use the standard one "
       "(scanf for scanf_s, fgets for gets_s), and check which arguments it takes."},
      {kBuild,
       {"error: format: No such", "error: print: No such", "error: generator: No such",
        "error: flat_map: No such", "error: stdbit.h: No such"},
       "This header is newer than the compiler that grades your work. Do without it: std::cout or "
       "printf can do what std::format and std::print do."},
      {kBuild,
       {"'M_PI' undeclared", "'M_E' undeclared", "'M_SQRT2' undeclared", "'M_PI' was not declared",
        "undeclared identifier 'M_PI'"},
       "Constants such as M_PI belong to POSIX, not to standard C, so <math.h> leaves them out "
       "under a strict -std. Define the number yourself."},
      {kBuild,
       {"only available from C++* onwards", "only available with '-std=", "only allowed in C99",
        "not allowed in ISO C90", "ISO C90 forbids", "ISO C90 does not"},
       "This needs a newer version of the language than this exercise's -std allows. The message "
       "below says what; write it in the older way."},
      {kBuild,
       {"error: implicit declaration of function '*'"},
       "$1 is not declared here. Either its #include is missing, or it is not standard C, and a "
       "strict -std hides it."},
      {kBuild,
       {" iostream.h: No such", " fstream.h: No such", " sstream.h: No such", " iomanip.h: No such",
        " vector.h: No such", " algorithm.h: No such", " cstdlib.h: No such", " ctime.h: No such"},
       "The headers of the C++ library have no .h. Leave it out, as in #include <iostream>."},
      {kBuild,
       {"error: *: No such file", "error: '*' file not found"},
       "There is no $1, but there is $file. Capital letters matter in the names of files.",
       otherCase},
      {kBuild,
       {"error: *: No such file", "error: '*' file not found"},
       "There is no file called $1. Check the spelling. Your own headers go in \"quotes\" and the "
       "library's in <angle brackets>; a .c file cannot use those of C++."},
      {kBuild,
       {"stray '\\377'", "UTF-16 (LE) byte order mark"},
       "This file is saved as UTF-16, which the compiler cannot read. Save it again as UTF-8."},
      {kBuild,
       {"stray '", "extended character", "unexpected character"},
       "This line has a character that is not part of the language, often a curly quote or a long "
       "dash pasted from a document. Type the line again."},
      {kBuild,
       {"missing terminating * character"},
       "A $1 opens some text here, but no second $1 on the same line closes it."},
      {kBuild,
       {"expected ';'", "expected ',' or ';'", "expected initializer before", "';', 'asm' or"},
       "A semicolon (;) seems to be missing, most likely at the end of this line."},
      {kBuild,
       {"at end of input", "function-definition is not allowed", "expected '}'"},
       "A { is never closed. The missing } is at or above this line: indent your code, and look "
       "for a block that does not come back to the left."},
      {kBuild,
       {"expected declaration before '}'", "expected identifier or '(' before '}'",
        "extraneous closing brace"},
       "This } closes nothing. There is one } too many, or a { is missing further up."},
      {kBuild,
       {"expected unqualified-id before '", "expected identifier or '(' before '"},
       "A statement seems to stand outside any function, or a reserved word is used as a name. "
       "Look above for a } too many, or a ; between a function's heading and its {."},
      {kBuild, {"expected ')'"}, "The round brackets do not pair up here. Count each ( and )."},
      {kBuild,
       {"'else' without a previous 'if'"},
       "This else has lost its if. Look for a ; straight after the if's condition, or for several "
       "statements under the if with no { } around them."},
      {kBuild,
       {"did you forget to '#include <*>'", "is defined in header '<*>'", "include '<*>' or"},
       "This line uses something from the library that has not been included. Add #include <$1> "
       "at the top of the file."},
      {kBuild,
       {"did you mean 'std::*'"},
       "$1 belongs to the standard library, so write it as std::$1."},
      {kBuild,
       {"'string' does not name a type", "'vector' does not name a type",
        "'string' has not been declared", "'vector' has not been declared",
        "'string' was not declared", "'vector' was not declared"},
       "This type belongs to the standard library, so write std:: before it, and #include its "
       "header."},
      {kBuild,
       {"'*' was not declared in this scope; did you mean", "'*' undeclared*; did you mean"},
       "The compiler does not know the name $1. If it is misspelt, the message below has a guess. "
       "If not, declare it above this line, or #include the header that does."},
      {kBuild,
       {"'*' was not declared", "'*' undeclared", "undeclared identifier '*'",
        "'*' has not been declared", "'*' does not name a type", "unknown type name '*'"},
       "The compiler does not know the name $1 here. Check its spelling and capitals. A name must "
       "be declared (or its header included) above its first use, and it lasts only until the } "
       "of its block."},
      {kBuild,
       {"'*' is not a member of 'std'", "'*' in namespace 'std' does not name"},
       "std::$1 is misspelt, or the #include that brings it is missing."},
      {kBuild,
       {"has incomplete type", "but incomplete type", "use of incomplete type"},
       "The compiler has seen this type's name but not its definition. An #include is missing, "
       "such as <sstream> for string streams or <fstream> for files."},
      {kBuild,
       {"_ptr<*' has no member named", "meant to use '->'", "did you mean to use '->'"},
       "This is a pointer. To reach a member of what it points at, write -> in place of the dot."},
      {kBuild,
       {"has no member named '*'", "no member named '*'"},
       "This type has nothing called $1. Compare the spelling with its definition."},
      {kBuild,
       {"is private within", "is protected within", "is a private member"},
       "Only the class itself may use this member. If others should, put a line public: above it "
       "in the class. If not, call one of its public functions instead."},
      {kBuild,
       {"abstract type '*'", "abstract class type '*'", "array of '*', which is an abstract"},
       "This makes an object of just $1, which is only a base for other classes ($file). A copy "
       "into a $1 would cut off what the subclass adds. Use a reference or a pointer, such as "
       "const $1& or std::unique_ptr<$1>.",
       baseClassFile},
      {kBuild,
       {"abstract type '*'", "abstract class type '*'"},
       "$1 lacks a function that its base class demands; the message below names it. If you have "
       "written it, compare the two: the parameters' types and any const at the end must be the "
       "same. With override after it, the compiler checks that."},
      {kBuild,
       {"marked 'override', but does not override", "no declaration matches"},
       "This function differs from its declaration in the header or the base class. Look first for "
       "a const that one has after its parameters and the other lacks, then at the name and the "
       "parameters' types."},
      {kBuild,
       {"inaccessible base of '*'", "no matching function for call to '*'",
        "could not convert '*' to"},
       "A class in $file does not say public before its base class, so it cannot stand in for it. "
       "Write it like class Dog : public Animal.",
       privateBaseFile},
      {kBuild,
       {"cannot have cv-qualifier"},
       "This looks like a function of a class. Put the class's name and :: before the function's "
       "name."},
      {kBuild,
       {"of read-only", "in read-only object"},
       "This line changes something that is const. If it should, take the const away from that "
       "variable or parameter, or from after this function's parameters."},
      {kBuild,
       {"discards qualifiers"},
       "This line calls a function that could change a const object. If that function changes "
       "nothing, put const after its parameters."},
      {kBuild,
       {"redefinition of 'class *_Test'"},
       "Two TESTs have the same pair of names. Rename one."},
      {kBuild,
       {"redefinition of '*'", "redeclaration of '*'", "conflicting declaration '*'"},
       "$1 is defined twice. Remove or rename one. If this is a header, start it with #pragma "
       "once."},
      {kBuild,
       {"comparison between pointer and integer", "from 'const char*' to 'char'",
        "basic_string<char>'} and 'char')"},
       "Text is mixed up with a single character or a number. \"y\" in double quotes is a string; "
       "'y' in single quotes is a char."},
      {kBuild,
       {"lvalue required as left operand"},
       "The left side of = must be a variable. To compare two values, write ==."},
      {kBuild,
       {"no match for 'operator<<'", "no match for 'operator>>'"},
       "This does not work on these two types. It is std::cout << and std::cin >>, and both know "
       "only numbers, characters and strings."},
      {kBuild,
       {"no match for 'operator*'"},
       "The operator $1 does not work on these two types. Check the type on each side of it."},
      {kBuild,
       {"no matching function for call to 'std::vector<std::unique_ptr<*::push_back(",
        "use of deleted function 'std::unique_ptr<"},
       "A std::unique_ptr cannot be copied, nor made from a plain pointer by itself. Make one with "
       "std::make_unique<YourClass>(), and pass it on by reference or with std::move."},
      {kBuild,
       {"invalid conversion from '* (*)(*)' to"},
       "This names a function without calling it. Put ( ) after the name."},
      {kBuild,
       {"too few arguments", "too many arguments", "no matching function for call"},
       "The arguments of this call do not fit the function. Compare their number, order and types "
       "with its declaration."},
      {kBuild,
       {"cannot convert", "invalid conversion from", "could not convert", "incompatible type"},
       "A value of one type is used where another is needed. The message below names both."},
      {kBuild,
       {"jump to case label"},
       "A case above this one declares a variable. Put { } around that case's statements."},
      {kBuild,
       {"undefined reference to 'main'", "undefined symbol: 'main'"},
       "The program has no main function, so it has nowhere to start. It is spelt int main()."},
      {kBuild,
       {"'vtable for *'", "'typeinfo for *'"},
       "The class $1 declares a virtual function (perhaps its destructor) that has no body. Write "
       "the body, with $1:: before the function's name."},
      {kBuild,
       {"undefined reference to '*'", "undefined symbol: '*'"},
       "$1 is used, but its body was not found. Write it, or make its name and parameters match "
       "the declaration exactly. The body of a class's function needs ClassName:: before its "
       "name."},
      {kBuild,
       {"multiple definition of 'main'", "duplicate symbol: 'main'"},
       "Two of your files have a main function. Move the spare one out of the folder."},
      {kBuild,
       {"multiple definition of '*'", "duplicate symbol: '*'"},
       "$1 is defined in more than one file. Keep bodies and variables in one source file and only "
       "their declarations in headers, and never #include a .cpp file."},

      {kWarning,
       {"implicit declaration of function '*'"},
       "$1 is not declared here, so the compiler guesses that it returns an int, which ruins a "
       "pointer. Either its #include is missing, or it is not standard C, and a strict -std hides "
       "it."},
      {kWarning,
       {"assignment used as truth value", "result of an assignment as a condition"},
       "This condition has =, which changes the variable. To compare, write ==."},
      {kWarning,
       {"format '*' expects a matching", "too many arguments for format", "more '%' conversions"},
       "The number of % marks in this format differs from the number of values after it."},
      {kWarning,
       {"format '*' expects argument of type '*'"},
       "The format $1 needs a $2, and gets something else. With scanf, look for a missing & before "
       "the variable. Otherwise match the letter to the type: %d int, %ld long, %f float (scanf) "
       "or double (printf), %lf double, %c char, %s text."},
      {kWarning,
       {"no return statement in function", "control reaches end of non-void",
        "non-void function does not return"},
       "This function can end without returning a value. Every way through it needs a return."},
      {kWarning,
       {"'*' is used uninitialized", "'*' may be used uninitialized",
        "variable '*' is uninitialized"},
       "$1 may be read here before it has been given a value. Give it one where you declare it."},
      {kWarning,
       {"empty body", "loop has empty body"},
       "The ; straight after the condition is the whole body, so what follows runs regardless. "
       "Remove it."},
      {kWarning,
       {"this '*' clause does not guard"},
       "This $1 does not control what is indented below it. Look for a ; straight after its "
       "condition, or for missing { }."},
      {kWarning,
       {"returns address of local variable", "local variable '*' returned",
        "stack memory associated with local", "returning reference to temporary"},
       "This returns a pointer or reference to something that is gone once the function returns. "
       "Return the value itself."},
      {kWarning,
       {"'virtual *' was hidden", "hides overloaded virtual function"},
       "A subclass has a function of this name that does not override it, so it is never called "
       "through the base class. The parameters' types and any const at the end must be the same."},
      {kWarning,
       {"comparison with string literal"},
       "This compares addresses, not text. Use strcmp or std::string."},

      {kRun,
       {"AddressSanitizer: stack-overflow"},
       "The program ran out of stack. Usually a function calls itself without end: check the case "
       "that should stop it. A huge local array does this too."},
      {kRun,
       {"runtime error: index * out of bounds for type '*'"},
       "Index out of range: the program used element $1 of an array of type $2. An array of N "
       "elements has the indexes 0 to N - 1."},
      {kRun,
       {"runtime error: *null pointer", "address points to the zero page"},
       "The program followed a null pointer. Make the pointer point at something first, or test "
       "it before you use it."},
      {kRun,
       {"AddressSanitizer: heap-use-after-free"},
       "Use after free: this memory has been given back, by delete or free, or by a vector that "
       "grew and moved. A pointer or reference to it is no longer any good."},
      {kRun,
       {"AddressSanitizer: stack-use-after-"},
       "The program used a local variable after its block had ended. Return or keep the value "
       "itself, not a pointer or reference to it."},
      {kRun,
       {"attempting double-free", "free(): double free", "alloc-dealloc-mismatch",
        "attempting free on address", "free(): invalid pointer"},
       "Memory was given back twice, or in the wrong way. Each new needs one delete, each new[] "
       "one delete[], and each malloc one free."},
      {kRun,
       {"Assertion '!*empty()' failed"},
       "The program asked for the first or last element of something that is empty."},
      {kRun,
       {"AddressSanitizer: *-buffer-", "Assertion '__*size()' failed", "stack smashing detected",
        "runtime error: *with insufficient space", "what():*_M_range_check", "what():*::at: "},
       "Index out of range: the program went outside an array, vector or string. One of N "
       "elements has the indexes 0 to N - 1. Check the index before you use it."},
      {kRun,
       {"what():  sto"},
       "Uncaught exception: std::stoi or one of its kind was given text that is not a number, or "
       "is too large a one. Check the text first, or catch the exception."},
      {kRun,
       {"terminate called after throwing an instance of '*'"},
       "Uncaught exception: a $1 was thrown and nothing caught it. Prevent the cause, or handle it "
       "with try and catch."},
      {kRun, {": Assertion '*' failed"}, "An assert stopped the program, because $1 was false."},
      {kRun,
       {"runtime error: division by zero", "AddressSanitizer: FPE", signalLine(SIGFPE)},
       "The program divided by zero, with / or %. Test the divisor first."},
      {kRun,
       {"runtime error: execution reached the end"},
       "This function ended without returning a value. Every way through it needs a return."},
      {kRun,
       {"AddressSanitizer: SEGV", signalLine(SIGSEGV), signalLine(SIGBUS)},
       "The program used memory that is not its own (a segmentation fault). Look for an index out "
       "of range, a pointer that was never set, or a function that calls itself without end."},
      {kRun,
       {"runtime error: signed integer overflow"},
       "A number grew too large for its type. Look for a variable with no starting value, a loop "
       "that does not stop, or input that is not checked."},
      {kRun,
       {":*: runtime error: ", "ERROR: AddressSanitizer: "},
       "The program did something that the language does not allow, or stopped itself."},
      {kRun,
       {signalLine(SIGILL), signalLine(SIGTRAP)},
       "The program ran into code that makes no sense. Look for a function that can end without "
       "returning its value."},
      {kRun,
       {signalLine(SIGABRT)},
       "The program was aborted: it called abort(), or the library found its memory damaged."},
      {kRun, {"<signal *>"}, "The program was ended by signal $1."},
  };
  return rows;
}

}  // namespace parlor
