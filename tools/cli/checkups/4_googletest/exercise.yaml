format: 1
name: checkup
title: GoogleTest files link
programs: {greet: greet.cpp}
tasks:
  - id: works
    points: 1
    hint: apt-get install libgtest-dev
    gtest: adds.cpp
