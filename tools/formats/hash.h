// SHA-256, in hexadecimal.
#pragma once

#include "tools/engine/base/files.h"

namespace parlor {

std::string hashText(std::string_view text);
std::string hashFiles(const Files& files);

}  // namespace parlor
