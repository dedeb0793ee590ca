// Takes a student's git repository back to an earlier commit.
#pragma once

#include <functional>

#include "tools/course/intake/intake.h"
#include "tools/engine/process/confinement.h"
#include "tools/formats/moment.h"

namespace parlor {

// Makes the upload stand for the last commit of its current branch that `isInTime` and has more
// than the starter. That is laid out in the folder of `confinement`, which must be new and outlive
// the upload. Where there is no such commit, or no repository, it is flagged. May be called from
// several threads.
void rewindUpload(Upload& upload, const Exercise& exercise,
                  const std::function<bool(const Moment&)>& isInTime,
                  const Confinement& confinement);

}  // namespace parlor
