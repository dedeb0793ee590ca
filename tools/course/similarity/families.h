// Programs that are nearly the same form a family. It counts as one where Parlor asks how common a
// trait is, or else a large ring of copies would make its own code look like everyone's.
#pragma once

#include "tools/course/similarity/traits.h"

namespace parlor {

// For each program, the index of the first of its family. One without shapes is alone.
std::vector<size_t> familiesOf(const std::vector<Traits>& programs);

}  // namespace parlor
