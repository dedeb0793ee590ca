format: 1
name: forty_two
title: Forty-Two
demo: true
programs: {forty_two: forty_two.cpp}
limits: {cpu_seconds: 0.5, output_kb: 64, compile_seconds: 10}
tasks:
  - {id: random, title: "Stage 1, a random number", points: 15}
  - {id: asking, title: "Stage 2, asking for more", points: 15}
  - {id: score, title: "Stage 3, the score and busting", points: 20}
  - {id: computer, title: "Stage 4, the computer's turn", points: 20}
  - {id: winner, title: "Stage 5, who wins", points: 20}
  - id: style
    title: Readable code
    points: 10
    needs_any: [random, asking, score, computer, winner]
    show: all
    source: {header: 5, formatting: 10, naming: 25}
  - {id: bad_input, title: Any answer at all, points: 5, extra_credit: true, partial: false}
  - {id: sign_off, title: A tutor has seen your design and your game, points: 0, manual: true}
