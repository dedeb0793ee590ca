format: 1
name: 24_files
title: "Files"
programs: {main: main.cpp}
files: {expected: [storage.cpp], protected: [main.cpp]}
compiler: {sanitize: true}
tasks:
  - id: save
    title: Saves and loads the piles
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [saves_and_loads, a_missing_file, no_such_folder, a_file_of_words]
