// Keeps #include lines and BUILD files right when the files that they name are renamed or moved.
#pragma once

#include "tools/engine/model/exercise.h"

namespace parlor {

bool isBuildFile(const std::string& path);
Strings quotedIncludes(std::string_view code);  // The names in its #include "..." lines.

class References {
 public:
  // `names` gives the new name of each uploaded path that is kept. Both must outlive this.
  References(const std::map<std::string, std::string>& names, const Exercise& exercise);

  // The text of the uploaded file `path`, as it must be under its new name. No line moves.
  std::string corrected(const std::string& path, const std::string& text) const;

 private:
  std::string includedFile(const std::string& path, const std::string& spelled) const;

  const std::map<std::string, std::string>& names_;
  const Files& starter_;
  std::map<std::string, Strings> byFile_;  // Uploaded paths by their old and new file names.
};

}  // namespace parlor
