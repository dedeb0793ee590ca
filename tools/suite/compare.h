#pragma once

#include "tools/dialogue/failure.h"
#include "tools/engine/model/rubric.h"

namespace parlor {

// Nothing if the output is right. Else "wrong output" or "differs only in white space", with the
// first line that differs. "\r\n" counts as "\n" throughout, unless what is expected is binary.
std::optional<Failure> compareOutput(std::string_view expected, std::string_view actual,
                                     const Cases& how, const std::string& subject = "the output");

}  // namespace parlor
