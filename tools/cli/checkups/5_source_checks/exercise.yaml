format: 1
name: checkup
title: Source checks read code
programs: {greet: greet.c}
tasks:
  - id: works
    points: 1
    hint: install the libclang that Parlor was built with (apt-get install libclang-19-dev, say), or use the tarball, which has them.
    source: {uses_functions: 1}
