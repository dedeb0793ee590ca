#pragma once

#include <functional>
#include <string_view>

namespace parlor {

// The cores that this process may use.
int availableCores();

// Calls work(0) to work(count - 1) on up to `jobs` threads. After an exception no more calls start,
// and it is thrown again here. With a `label`, it shows the progress.
void inParallel(size_t count, int jobs, const std::function<void(size_t)>& work,
                std::string_view label = "");

}  // namespace parlor
