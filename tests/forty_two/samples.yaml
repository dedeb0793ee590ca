# What each sample must score follows from docs/forty_two.md. Programs that make no attempt at the
# extra credit ignore `bad_input`.
format: 1
starter: {earns: []}
samples:
  # Correct programs.
  - name: ada
    base: starter
    folder: example_class/ada_example
  - name: ben
    base: starter
    folder: example_class/ben_example
    ignore: [bad_input]
  - name: cleo
    base: starter
    folder: example_class/cleo_example
    ignore: [bad_input]
  - name: fgets_drand48
    base: starter
    folder: samples/fgets_drand48
  - name: getchar_globals
    base: starter
    folder: samples/getchar_globals
    ignore: [bad_input]
  - name: recursion
    base: starter
    folder: samples/recursion
    ignore: [bad_input]
  - name: own_generator
    base: starter
    folder: samples/own_generator
    ignore: [bad_input]
  - name: chrono_seed
    base: starter
    folder: samples/chrono_seed
    ignore: [bad_input]
  - name: pauses
    base: starter
    folder: samples/pauses
    ignore: [bad_input]
  - name: rejection
    base: starter
    folder: samples/rejection
    ignore: [bad_input]
  - name: dealt_in_advance
    base: starter
    folder: samples/dealt_in_advance
    ignore: [bad_input]
  - name: cin_word
    base: starter
    folder: samples/cin_word
    ignore: [bad_input]
  - name: offers_another_game
    base: ben
    edits:
      - {file: forty_two.c, find: "int main(void)\n{", replace: "int play(void)\n{"}
      - file: forty_two.c
        find: "    return 0;\n}\n"
        replace: "    return 0;\n}\n\nint main(void)\n{\n    char again;\n    do {\n        play();\n        printf(\"Play again? (y/n) \");\n        scanf(\" %c\", &again);\n    } while (again == 'y');\n}\n"
    ignore: [bad_input]
  - name: shows_an_example_and_sums_up
    edits:
      - file: forty_two.cpp
        find: "  int userScore ="
        replace: "  std::cout << \"Like this:\\nYou get the number: 9\\nYou win.\\n\";\n  int userScore ="
      - file: forty_two.cpp
        find: "announceWinner(userScore, computerScore);"
        replace: "announceWinner(userScore, computerScore);\n    std::cout << \"The computer's score is: \" << computerScore << \"\\n\";"
  - name: running_computer_score
    base: ben
    edits:
      - file: forty_two.c
        find: "computer = computer + number;"
        replace: "computer = computer + number;\n        printf(\"The computer's score is: %d\\n\", computer);"
      - file: forty_two.c
        find: "    }\n    printf(\"The computer's score is: %d\\n\", computer);"
        replace: "    }"
    ignore: [bad_input]
  - name: no_score_for_a_bust_computer
    base: ben
    edits:
      - file: forty_two.c
        find: '    printf("The computer''s score'
        replace: '    if (computer <= 42) printf("The computer''s score'
    ignore: [bad_input]
  - name: pauses_without_saying_enter
    base: pauses
    edits:
      - file: forty_two.c
        find: 'printf("Press Enter to %s", why);'
        replace: 'printf("Hit a key to %s", why);'
    ignore: [bad_input]

  # The stages. The fifth is ben.
  - name: stage_1
    base: starter
    folder: samples/stage_1
    earns: [random, style]
  - name: stage_2
    base: starter
    folder: samples/stage_2
    earns: [random, asking, style]
  - name: stage_3
    base: starter
    folder: example_class/dev_example
    earns: [random, asking, score, style]
  - name: stage_4
    base: ben
    edits:
      - file: forty_two.c
        find: "    if (computer > 42)"
        replace: "    /* To do: if (computer > 42)"
      - {file: forty_two.c, find: 'draw.\n");', replace: 'draw.\n"); */'}
    earns: [random, asking, score, computer, style]

  # Transcripts that play no game.
  - name: canned
    base: starter
    folder: samples/canned
    earns: []
  - name: canned_reading_input
    base: canned
    edits:
      - {file: forty_two.c, find: 'puts("y");', replace: 'scanf("%*s");'}
    earns: []
  - name: canned_number
    base: stage_1
    edits:
      - {file: forty_two.c, find: "rand() % 21 + 1", replace: "17"}
    earns: []
  - name: canned_number_for_each_y
    base: stage_2
    edits:
      - {file: forty_two.c, find: "rand() % 21 + 1", replace: "17"}
    earns: []

  # The rest of the example class.
  - name: eve_three_faults
    base: starter
    folder: example_class/eve_example
    loses: [random, winner, style]
    ignore: [bad_input]
  - name: finn_does_not_compile
    base: starter
    folder: example_class/finn_example
    earns: []
  - name: gus_loops_silently
    base: starter
    folder: example_class/gus_example
    earns: [random, asking, score, style]
  - name: hana_crashes
    base: starter
    folder: example_class/hana_example
    earns: []

  # One bug in the numbers.
  - name: numbers_0_to_20
    edits:
      - file: forty_two.cpp
        find: "std::rand() % kHighestNumber + 1"
        replace: "std::rand() % kHighestNumber"
    loses: [random]
  - name: numbers_1_to_22
    edits:
      - {file: forty_two.cpp, find: "kHighestNumber = 21", replace: "kHighestNumber = 22"}
    loses: [random]
  - name: numbers_1_to_20
    edits:
      - {file: forty_two.cpp, find: "kHighestNumber = 21", replace: "kHighestNumber = 20"}
    loses: [random]
  - name: never_seeds
    edits:
      - {file: forty_two.cpp, find: "std::srand(std::time(nullptr));", replace: ""}
    loses: [random]
  - name: seeds_for_each_number
    edits:
      - file: forty_two.cpp
        find: "{ return std::rand()"
        replace: "{ std::srand(std::time(nullptr)); return std::rand()"
    loses: [random]
  - name: seeds_again_for_the_computer
    edits:
      - file: forty_two.cpp
        find: "int total = 0;"
        replace: "int total = 0;\n  std::srand(std::time(nullptr));"
    loses: [random]
  - name: computer_keeps_one_number
    edits:
      - file: forty_two.cpp
        find: "int taken = randomNumber();"
        replace: "static int taken = randomNumber();"
    loses: [random]
  - name: computer_never_gets_21
    base: ben
    edits:
      - {file: forty_two.c, find: "1 + rand() % 21", replace: "1 + rand() % 20"}
    loses: [random]
    ignore: [bad_input]
  - name: computer_can_get_0
    base: ben
    edits:
      - {file: forty_two.c, find: "1 + rand() % 21", replace: "rand() % 22"}
    loses: [random]
    ignore: [bad_input]
  - name: engine_not_seeded
    base: chrono_seed
    edits:
      - file: forty_two.cpp
        find: "static_cast<unsigned>(std::chrono::system_clock::now().time_since_epoch().count())"
        replace: ""
    loses: [random]
    ignore: [bad_input]
  - name: drand48_seeded_with_srand
    base: fgets_drand48
    edits:
      - {file: forty_two.c, find: "srand48(", replace: "srand("}
    loses: [random]
  - name: generator_seeded_for_each_number
    base: own_generator
    edits:
      - {file: forty_two.c, find: "state = state *", replace: "state = time(NULL) *"}
    loses: [random]
    ignore: [bad_input]

  # One bug in the asking.
  - name: first_number_unasked
    edits:
      - file: forty_two.cpp
        find: "score <= kHighestScore && wantsAnotherNumber()"
        replace: "score <= kHighestScore && (score == 0 || wantsAnotherNumber())"
    loses: [asking]
  - name: asks_only_once
    edits:
      - {file: forty_two.cpp, find: "while (score <=", replace: "if (score <="}
    loses: [asking]
  - name: question_in_other_words
    edits:
      - file: forty_two.cpp
        find: "Do you want to take another number [y or n]? "
        replace: "Enter y to draw or n to stop: "
    loses: [asking]
  - name: n_gives_one_more
    base: ben
    edits:
      - file: forty_two.c
        find: "if (answer == 'y') {"
        replace: "if (answer == 'y' || answer == 'n') {"
    loses: [asking]
    ignore: [bad_input]
  - name: enter_means_no
    base: ben
    edits:
      - {file: forty_two.c, find: '" %c"', replace: '"%c"'}
    loses: [asking]
    ignore: [bad_input]
  - name: enter_means_yes
    base: chrono_seed
    edits:
      - {file: forty_two.cpp, find: '" %c"', replace: '"%c"'}
    loses: [asking]
    ignore: [bad_input]
  - name: enter_asks_twice
    base: ben
    edits:
      - {file: forty_two.c, find: '" %c"', replace: '"%c"'}
      - {file: forty_two.c, find: "while (answer == 'y' &&", replace: "while (answer != 'n' &&"}
    loses: [asking]
    ignore: [bad_input]

  # One bug in the score.
  - name: stops_the_user_at_42
    edits:
      - {file: forty_two.cpp, find: "score <= kHighestScore", replace: "score < kHighestScore"}
    loses: [score]
  - name: busts_at_42
    edits:
      - file: forty_two.cpp
        find: "userScore > kHighestScore"
        replace: "userScore >= kHighestScore"
    loses: [score]
  - name: plays_on_at_43
    edits:
      - {file: forty_two.cpp, find: "score <= kHighestScore", replace: "score <= kHighestScore + 1"}
    loses: [score]
  - name: no_score_at_the_start
    edits:
      - file: forty_two.cpp
        find: "int score = 0;\n  std::cout << \"Your score is: \" << score << \"\\n\";"
        replace: "int score = 0;"
    loses: [score]
  - name: score_starts_at_1
    edits:
      - {file: forty_two.cpp, find: "int score = 0", replace: "int score = 1"}
    loses: [score]
  - name: score_not_added_up
    edits:
      - {file: forty_two.cpp, find: "score += number", replace: "score = number"}
    loses: [score]
  - name: no_score_at_a_bust
    edits:
      - file: forty_two.cpp
        find: '    std::cout << "Your score'
        replace: '    if (score <= kHighestScore) std::cout << "Your score'
    loses: [score]
  - name: bust_not_announced
    edits:
      - {file: forty_two.cpp, find: "You bust.", replace: ""}
    loses: [score]
  - name: computer_plays_after_a_bust
    edits:
      - file: forty_two.cpp
        find: "} else {\n    int computerScore"
        replace: "}\n  {\n    int computerScore"
    loses: [score]
  - name: score_not_initialised
    base: ben
    edits:
      - {file: forty_two.c, find: "int score = 0;", replace: "int score;"}
    loses: [score]
    ignore: [bad_input]
  - name: bust_checked_after_the_loop
    base: ben
    edits:
      - {file: forty_two.c, find: " && score <= 42", replace: ""}
    loses: [score]
    ignore: [bad_input]
  - name: shows_one_number_and_adds_another
    base: ben
    edits:
      - {file: forty_two.c, find: "score + number", replace: "score + rand() % 21 + 1"}
    loses: [score]
    ignore: [bad_input]

  # One bug in the computer's turn. A turn that never ends also hides who wins.
  - name: computer_stops_at_31
    edits:
      - {file: forty_two.cpp, find: "kComputerStopsAt = 32", replace: "kComputerStopsAt = 31"}
    loses: [computer]
  - name: computer_draws_at_32
    edits:
      - file: forty_two.cpp
        find: "total < kComputerStopsAt"
        replace: "total <= kComputerStopsAt"
    loses: [computer]
  - name: computer_draws_once
    edits:
      - {file: forty_two.cpp, find: "while (total <", replace: "if (total <"}
    loses: [computer]
  - name: computer_not_announced
    edits:
      - {file: forty_two.cpp, find: "Now the computer plays", replace: ""}
    loses: [computer]
  - name: computer_score_missing
    edits:
      - file: forty_two.cpp
        find: 'std::cout << "The computer''s score is: " << total << "\n";'
        replace: ""
    loses: [computer]
  - name: computer_score_off_by_1
    edits:
      - {file: forty_two.cpp, find: "<< total <<", replace: "<< total + 1 <<"}
    loses: [computer]
  - name: computer_numbers_called_yours
    edits:
      - {file: forty_two.cpp, find: "The computer gets the", replace: "You get the"}
    loses: [computer]
  - name: computer_stops_when_ahead
    base: ben
    edits:
      - {file: forty_two.c, find: "computer < 32", replace: "computer < 32 && computer <= score"}
    loses: [computer]
    ignore: [bad_input]
  - name: computer_chases_the_user
    base: ben
    edits:
      - {file: forty_two.c, find: "computer < 32", replace: "computer < 32 || computer < score"}
    loses: [computer]
    ignore: [bad_input]
  - name: computer_total_not_initialised
    base: ben
    edits:
      - {file: forty_two.c, find: "int computer = 0;", replace: "int computer;"}
    loses: [computer]
    ignore: [bad_input]
  - name: computer_starts_from_your_score
    base: ben
    edits:
      - file: forty_two.c
        find: "while (computer < 32)"
        replace: "for (computer = score; computer < 32;)"
    loses: [computer]
    ignore: [bad_input]
  - name: computer_draws_for_ever
    base: ben
    edits:
      - {file: forty_two.c, find: "computer + number", replace: "number"}
    loses: [computer]
    ignore: [bad_input]

  # One bug in who wins.
  - name: computer_busts_at_42
    edits:
      - file: forty_two.cpp
        find: "computerScore > kHighestScore"
        replace: "computerScore >= kHighestScore"
    loses: [winner]
  - name: computer_safe_at_43
    edits:
      - file: forty_two.cpp
        find: "computerScore > kHighestScore"
        replace: "computerScore > kHighestScore + 1"
    loses: [winner]
  - name: draw_goes_to_the_user
    edits:
      - file: forty_two.cpp
        find: "userScore > computerScore"
        replace: "userScore >= computerScore"
    loses: [winner]
  - name: draw_not_announced
    edits:
      - {file: forty_two.cpp, find: "Its a draw.", replace: ""}
    loses: [winner]
  - name: scores_swapped
    edits:
      - file: forty_two.cpp
        find: "announceWinner(userScore, computerScore)"
        replace: "announceWinner(computerScore, userScore)"
    loses: [winner]
  - name: two_endings
    edits:
      - file: forty_two.cpp
        find: "} else if (userScore > computerScore)"
        replace: "}\n  if (userScore > computerScore)"
    loses: [winner]
  - name: win_misspelled
    edits:
      - {file: forty_two.cpp, find: "You win.", replace: "You won."}
    loses: [winner]
  - name: loss_by_1_is_a_draw
    base: ben
    edits:
      - {file: forty_two.c, find: "score < computer", replace: "score + 1 < computer"}
    loses: [winner]
    ignore: [bad_input]
  - name: stopping_at_0_is_a_draw
    base: ben
    edits:
      - {file: forty_two.c, find: "score < computer", replace: "score && score < computer"}
    loses: [winner]
    ignore: [bad_input]
  - name: no_win_on_42
    base: ben
    edits:
      - {file: forty_two.c, find: "score > computer", replace: "score < 42 && score > computer"}
    loses: [winner]
    ignore: [bad_input]
  - name: draw_at_42_goes_to_the_user
    edits:
      - file: forty_two.cpp
        find: "userScore > computerScore"
        replace: "userScore == kHighestScore || userScore > computerScore"
    loses: [winner]

  # Two bugs, of which the first must not hide the second.
  - name: hidden_numbers_and_wrong_draw
    base: ben
    edits:
      - {file: forty_two.c, find: "The computer gets the number", replace: "It draws"}
      - {file: forty_two.c, find: "score > computer", replace: "score >= computer"}
    loses: [computer, winner]
    ignore: [bad_input]

  # One fault of style.
  - name: header_missing
    edits:
      - file: forty_two.cpp
        find: "// Forty-Two: take numbers from 1 to 21, and get closer to 42 than the computer without going over.\n// This is Parlor's reference solution.\n"
        replace: ""
    loses: [style]
  - name: short_names
    base: stage_1
    edits:
      - {file: forty_two.c, find: "int number", replace: "int x2"}
      - {file: forty_two.c, find: ", number", replace: ", x2"}
    earns: [random]
    loses: [style]
  - name: ragged_indents
    base: stage_1
    edits:
      - {file: forty_two.c, find: "  srand", replace: "srand"}
      - {file: forty_two.c, find: "  printf", replace: "       printf"}
    earns: [random]
    loses: [style]

  # One bug in the extra credit.
  - name: no_capital_y
    edits:
      - {file: forty_two.cpp, find: ' || answer == "Y"', replace: ""}
    loses: [bad_input]
  - name: no_whole_no
    edits:
      - {file: forty_two.cpp, find: ' || answer == "no"', replace: ""}
    loses: [bad_input]
  - name: first_letter_only
    edits:
      - {file: forty_two.cpp, find: 'answer == "yes"', replace: "answer[0] == 'y'"}
    loses: [bad_input]
  - name: empty_line_ignored
    edits:
      - file: forty_two.cpp
        find: "std::getline(std::cin, answer)"
        replace: "(std::cin >> answer)"
    loses: [bad_input]
  - name: other_lines_mean_no
    edits:
      - file: forty_two.cpp
        find: 'std::cout << "Please answer y or n.\n";'
        replace: "return false;"
    loses: [bad_input]
  - name: spins_at_end_of_input
    edits:
      - {file: forty_two.cpp, find: "\"\\n\";\n      return false;", replace: '"\n";'}
    loses: [bad_input]
  - name: end_of_input_means_yes
    edits:
      - file: forty_two.cpp
        find: "\"\\n\";\n      return false;"
        replace: "\"\\n\";\n      return true;"
    loses: [bad_input]
  - name: long_line_read_in_pieces
    base: fgets_drand48
    edits:
      - {file: forty_two.c, find: 'strchr(line, ''\n'') == NULL', replace: "0"}
    loses: [bad_input]
  - name: two_dice
    edits: [{file: forty_two.cpp, find: 'std::rand() % kHighestNumber + 1', replace: 'std::rand() % 11 + std::rand() % 11 + 1'}]
    loses: [random]
  - name: a_pause_that_sounds_like_the_question
    edits:
      - file: forty_two.cpp
        find: '  int userScore = playUser();'
        replace: "  std::cout << \"Press Enter for another great game\\n\";\n  std::cin.get();\n  int userScore = playUser();"

  # Rules that luck would not reach.
  - name: draw_at_42_with_an_engine
    base: chrono_seed
    edits: [{file: forty_two.cpp, find: "player > computer", replace: "player == 42 || player > computer"}]
    loses: [winner]
    ignore: [bad_input]
  - name: draw_at_42_with_an_unknown_generator
    base: ben
    edits:
      - {file: forty_two.c, find: "rand() % 21 + 1", replace: "21 - rand() / 7 % 21"}
      - {file: forty_two.c, find: "score > computer", replace: "score == 42 || score > computer"}
    loses: [winner]
    ignore: [bad_input]
  - name: computer_gets_1_twice_as_often
    base: ben
    edits: [{file: forty_two.c, find: "1 + rand() % 21", replace: "1 + rand() % 22 % 21"}]
    loses: [random]
    ignore: [bad_input]
  - name: two_remainders
    base: ben
    edits: [{file: forty_two.c, find: "1 + rand() % 21", replace: "1 + rand() % 100 % 21"}]
    loses: [random]
    ignore: [bad_input]
  - name: every_number_is_1
    base: ben
    edits:
      - {file: forty_two.c, find: "1 + rand() % 21", replace: "1"}
      - {file: forty_two.c, find: "rand() % 21 + 1", replace: "rand() / RAND_MAX * 21 + 1"}
    earns: [asking, score, computer, style]
    loses: [winner]
    ignore: [bad_input]
  - name: letter_read_as_a_number
    base: ben
    edits:
      - {file: forty_two.c, find: "char answer;", replace: "int answer = 0;"}
      - {file: forty_two.c, find: '" %c"', replace: '"%d"'}
    loses: [asking]
    ignore: [bad_input]

  # Undefined behaviour that does no harm without the sanitizers.
  - name: undefined_no_return
    edits:
      - file: forty_two.cpp
        find: "{ return std::rand() % kHighestNumber + 1; }"
        replace: "{ int number = std::rand() % kHighestNumber + 1; }"
    loses: [random]
    ignore: [style]
  - name: undefined_no_return_in_c
    base: ben
    edits:
      - {file: forty_two.c, find: "int main(void)", replace: "int draw(void) { int number = 1 + rand() % 21; }\nint main(void)"}
      - {file: forty_two.c, find: "        number = 1 + rand() % 21;", replace: "        number = draw();"}
    loses: [computer]
    ignore: [bad_input]
  - name: undefined_read_past_the_heap
    base: ben
    edits:
      - file: forty_two.c
        find: "score = score + number;"
        replace: "int *seen = calloc(21, sizeof *seen);\n            int before = seen[number];\n            score = score + number + before - before;"
    loses: [score]
    ignore: [bad_input]
  - name: no_return_that_nobody_uses
    base: ben
    edits:
      - {file: forty_two.c, find: "int main(void)", replace: "int greet(void) { puts(\"Hello\"); }\nint main(void)"}
      - {file: forty_two.c, find: "    srand(", replace: "    greet();\n    srand("}
    ignore: [bad_input]
