// Included in place of doctest's header: the course's own copy if it has one, else the system's.
#if __has_include(<own_copy/doctest.h>)
#include <own_copy/doctest.h>
#else
#include <doctest/doctest.h>
#endif
