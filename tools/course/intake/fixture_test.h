// Made-up exercises and uploads for the tests of intake.
#pragma once

#include <archive.h>
#include <archive_entry.h>
#include <gtest/gtest.h>

#include "tools/course/intake/intake.h"
#include "tools/formats/archive.h"

namespace parlor {

inline const std::string kStarter = "int main() {}\n";
inline const std::string kWork = "#include <iostream>\nint main() { std::cout << 1; }\n";
inline const std::string kOther = "#include <iostream>\nint main() { std::cout << 2; }\n";
inline const std::string kInC = "#include <stdio.h>\nint main(void) { puts(\"c\"); }\n";

inline Exercise oneFileExercise() {
  return {
      .rubric = {.name = "maze", .expectedFiles = {"maze.cpp"}, .programs = {{"maze", "maze.cpp"}}},
      .starter = {{"maze.cpp", kStarter}, {"BUILD", "game()\n"}}};
}

inline Exercise manyFileExercise() {
  return {.rubric = {.name = "shop",
                     .expectedFiles = {"cart.cpp", "gift_card.h", "gift_card.cpp", "README.md"},
                     .programs = {{"shop", "shop.cpp"}}},
          .starter = {{"shop.cpp", kStarter},
                      {"cart.cpp", "// to do\n"},
                      {"cart.h", "struct Cart;\n"},
                      {"README.md", "Name:\n"},
                      {"BUILD", "game()\n"}}};
}

inline bool mentions(const Strings& lines, std::string_view text) {
  return contains(join(lines, "\n"), text);
}

class Intake : public testing::Test {
 protected:
  fs::path fresh(const std::string& name) { return temporary_.path() / cat(++count_) / name; }

  fs::path folder(const Files& files, const std::string& name = "ada") {
    const fs::path path = fresh(name);
    writeFolder(path, files);
    return path;
  }

  fs::path file(const std::string& name, const std::string& bytes) {
    return folder({{name, bytes}}) / name;
  }

  fs::path archive(const Files& files, const std::string& name = "ada.zip") {
    const fs::path path = fresh(name);
    writeArchive(path, files);
    return path;
  }

  std::string zipped(const Files& files) { return readFile(archive(files)); }

  // A zip with one entry, of a kind that writeArchive() does not make.
  std::string oddZip(const char* name, const char* linkTarget, const char* password) {
    const fs::path path = folder({}) / "odd.zip";
    auto* const writer = archive_write_new();
    auto* const entry = archive_entry_new();
    archive_write_set_format_zip(writer);
    if (password != nullptr) {
      archive_write_set_options(writer, "zip:encryption=zipcrypt");
      archive_write_set_passphrase(writer, password);
    }
    archive_write_open_filename(writer, path.c_str());
    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry, (linkTarget != nullptr ? AE_IFLNK : AE_IFREG) | 0644);
    archive_entry_set_symlink(entry, linkTarget);
    archive_write_header(writer, entry);
    archive_write_data(writer, kWork.data(), kWork.size());
    archive_entry_free(entry);
    archive_write_free(writer);
    return readFile(path);
  }

  Download find(const fs::path& path, Grouping grouping = Grouping::kGuess) {
    return findUploads(path, exercise_, grouping, fresh("scratch"));
  }

  Submission load(const Upload& upload) { return loadSubmission(upload, exercise_); }

  Submission loadOne(const fs::path& path) {
    const Download download = find(path);
    EXPECT_TRUE(download.single);
    return load(download.uploads.at(0));
  }

  // As a folder and as a zip, which must agree.
  Submission tidy(const Files& files) {
    Submission submission = load(find(folder(files), Grouping::kOne).uploads.at(0));
    EXPECT_EQ(submission.files, load(find(archive(files), Grouping::kOne).uploads.at(0)).files);
    return submission;
  }

  static Strings students(const Download& download) {
    Strings ids;
    for (const Upload& upload : download.uploads) ids.push_back(upload.who.student);
    return ids;
  }

  Exercise exercise_ = oneFileExercise();
  const Files work_ = {{"maze.cpp", kWork}};
  TemporaryFolder temporary_;
  int count_ = 0;
};

}  // namespace parlor
