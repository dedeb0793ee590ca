// write_manifest EXERCISE_FOLDER FILE: exercise() runs this, for `check` in Parlor's own checkout.
#include <iostream>

#include "tools/engine/model/job.h"
#include "tools/formats/exercise_folder.h"
#include "tools/package/manifest.h"

int main(int argc, char** argv) {
  using namespace parlor;
  try {
    if (argc != 3) throw std::invalid_argument("Usage: write_manifest EXERCISE_FOLDER FILE");
    writeFile(argv[2], encodeManifest(visiblePart(loadExercise(argv[1]))));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
