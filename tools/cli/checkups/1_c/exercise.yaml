format: 1
name: checkup
title: C programs compile and play on a terminal
programs: {greet: greet.c}
tasks:
  - id: works
    points: 1
    hint: apt-get install g++; /dev/pts and /proc must be mounted, and TMPDIR must allow programs to run.
    dialogues: [{name: greets, steps: [type: "", expect: hello, ends]}]
