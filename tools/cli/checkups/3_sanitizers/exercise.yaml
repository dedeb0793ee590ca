format: 1
name: checkup
title: The sanitizers work
programs: {greet: greet.c}
compiler: {sanitize: true}
tasks:
  - id: works
    points: 1
    hint: install your g++'s libasan and libubsan, and lift any ulimit -v. In a container, try sysctl vm.mmap_rnd_bits=28 on the host.
    dialogues: [{name: greets, steps: [type: "", expect: hello, ends]}]
