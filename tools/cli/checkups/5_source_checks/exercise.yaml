format: 1
name: checkup
title: Source checks read code
programs: {greet: greet.c}
tasks:
  - id: works
    points: 1
    hint: apt-get install libclang1-19 libclang-common-19-dev, or use the tarball, which has them.
    source: {uses_functions: 1}
