format: 1
name: 18_names
title: "Names, constants and comments"
programs: {main: main.cpp}
compiler: {sanitize: true}
tasks:
  - id: tidy
    title: Is easy to read and to change
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [room_for_more, over_the_limit, stops_at_32]
    source: {naming: 0, magic_numbers: 0, function_comments: 0}
