#include <vector>

// TODO: write totalOf and take.
