format: 1
starter: {earns: []}
samples:
  # Other correct solutions.
  - name: sorts_the_dice_and_reads_with_cin
    base: starter
    folder: example_class/ada_example
    loses: [possible_scores, one_kind_class]
  - {name: headers_only_with_colour_and_pauses, base: starter, folder: example_class/bo_example}
  - {name: adds_members_to_the_given_classes, base: starter, folder: example_class/cy_example}
  - {name: c_input_and_no_include_guards, base: starter, folder: example_class/dee_example}
  - name: tests_with_their_own_main
    edits:
      - file: testscoreentry.cpp
        find: "}  // namespace"
        replace: "}\nint main() { testing::InitGoogleTest(); return RUN_ALL_TESTS(); }"

  - name: shows_sorted_dice_and_other_totals
    edits:
      - file: grouproller.cpp
        find: "cup.display(out_);"
        replace: |-
          cup.display(out_);
          for (int face = 1; face <= 6; face++) {
            for (int i = 0; i < cup.count(face); i++) out_ << '[' << face << ']';
          }
          out_ << "\n1 to 6 are the upper section\n";
      - file: yahtzee.cpp
        find: "card.total() << '\\n';"
        replace: "card.total() << \"\\nFinal score before the bonus: \" << card.total() - card.bonus();"

  - {name: made_from_an_earlier_starter, folder: samples/earlier_starter}

  # The rest of the example class.
  - name: out_of_time
    base: starter
    folder: example_class/eli_example
    earns: [unfreeze, chance, paperwork]
  - name: the_usual_bugs
    base: starter
    folder: example_class/fay_example
    loses: [small_straight, large_straight, own_tests, bad_choice, no_reuse, final_score,
            possible_scores, one_kind_class]
  - {name: missing_semicolon, base: starter, folder: example_class/gus_example, earns: [unfreeze]}

  # Stopping after each step.
  - name: step_1
    base: starter
    edits: [{file: cupofdice.cpp, find: "at(0)", replace: "at(position)"}]
    earns: [unfreeze]
  - name: step_2
    base: step_1
    edits: [{file: chance.cpp, find: "return 0", replace: "return dice.sum()"}]
    earns: [unfreeze, chance]
  - name: step_3
    base: step_2
    edits: [{file: fullhouse.cpp, find: "differentFaces++;", replace: "differentFaces += dice.count(face) < 4 ? 1 : 3;"}]
    earns: [unfreeze, chance, full_house]
  - name: step_4
    base: step_3
    folder: samples/small_straight
    earns: [unfreeze, chance, full_house, small_straight]
  - name: step_5
    base: step_4
    folder: samples/large_straight
    earns: [unfreeze, chance, full_house, small_straight, large_straight]
  - name: step_6
    base: step_5
    edits:
      - file: testscoreentry.cpp
        find: "namespace {"
        replace: |
          #include "largestraight.h"
          #include "smallstraight.h"
          namespace {
      - file: testscoreentry.cpp
        find: "// TODO(own_tests)"
        replace: |-
          TEST(mine, Straights) {
            for (auto dice : {"12234", "65431", "12345"}) expectScore(SmallStraight(), dice, 30);
            for (auto dice : {"54321", "23456"}) expectScore(LargeStraight(), dice, 40);
            expectScore(SmallStraight(), "12356", 0);
            expectScore(LargeStraight(), "12346", 0);
          }
          //
    earns: [unfreeze, chance, full_house, small_straight, large_straight, own_tests]
  - name: step_7
    base: step_6
    edits:
      - file: scorecard.cpp
        find: "#include \"threekind.h\""
        replace: "#include \"largestraight.h\"\n#include \"smallstraight.h\"\n#include \"threekind.h\""
      - file: scorecard.cpp
        find: "// entries_.push_back(std::make_unique<Small"
        replace: "entries_.push_back(std::make_unique<Small"
      - file: scorecard.cpp
        find: "// entries_.push_back(std::make_unique<Large"
        replace: "entries_.push_back(std::make_unique<Large"
      - file: BUILD
        find: "\"threekind.h\","
        replace: "\"threekind.h\", \"smallstraight.h\", \"largestraight.h\","
    earns: [unfreeze, chance, full_house, small_straight, large_straight, own_tests,
            card_order]
  - name: step_8
    base: step_7
    edits:
      - {file: grouproller.cpp, find: "typed != ' '", replace: "typed >= '0' && typed <= '4'"}
      - file: yahtzee.cpp
        find: "std::getline(in, line);"
        replace: "if (!std::getline(in, line)) std::exit(0);"
      - file: yahtzee.cpp
        find: "return std::stoi(line);"
        replace: "long n = std::atol(line.c_str()); return n >= 1 && n <= 13 ? n : chooseEntry(in, out);"
    earns: [unfreeze, chance, full_house, small_straight, large_straight, own_tests,
            card_order, bad_choice]
  - name: step_9
    base: step_8
    edits:
      - file: yahtzee.cpp
        find: "card.score(chooseEntry(in, out), cup);"
        replace: "int n; do n = chooseEntry(in, out); while (card.entry(n).isScored()); card.score(n, cup);"
    earns: [unfreeze, chance, full_house, small_straight, large_straight, own_tests,
            card_order, bad_choice, no_reuse]
  - name: step_10
    base: step_9
    edits:
      - file: yahtzee.cpp
        find: "// TODO(final_score)"
        replace: "int sum = 0;\nfor (int n = 1; n <= 13; n++) {\n  sum += card.entry(n).getScore();\n  if (n == 6 && sum >= 63) sum += 35;\n}\nout << \"Final score: \" << sum;\n//"
    earns: [unfreeze, chance, full_house, small_straight, large_straight, own_tests,
            card_order, bad_choice, no_reuse, final_score]
  - name: final_score_first
    base: starter
    edits:
      - file: yahtzee.cpp
        find: "// TODO(final_score)"
        replace: "int sum = 0;\nfor (int n = 1; n <= card.size(); n++) {\n  sum += card.entry(n).getScore();\n  if (n == 6 && sum >= 63) sum += 35;\n}\nout << \"Final score: \" << sum;\n//"
    earns: [final_score]

  - name: a_remark_after_the_final_score
    edits:
      - file: yahtzee.cpp
        find: "card.total() << '\\n';"
        replace: "card.total() << \"\\nA final score below 20 is rare. Best final score: 1575\\n\";"
    loses: []

  # One bug in the reference.
  - name: last_die_stays_frozen
    edits:
      - file: cupofdice.cpp
        find: "frozen_.at(position) = false;"
        replace: "if (position != 4) frozen_.at(position) = false;"
    loses: [unfreeze]
  - name: unfreezing_toggles
    edits: [{file: cupofdice.cpp, find: "= false;", replace: "= !isFrozen(position);"}]
    loses: [unfreeze]
  - name: a_new_cup_is_frozen
    edits: [{file: cupofdice.cpp, find: "(size, false)", replace: "(size, true)"}]
    loses: [unfreeze]
  - name: roller_unfreezes_once_a_turn
    edits:
      - file: grouproller.cpp
        find: "cup.unfreezeAll();"
        replace: "if (done == 0) cup.unfreezeAll();"
    loses: [unfreeze]
  - name: chance_skips_a_die
    edits: [{file: chance.cpp, find: "dice.sum()", replace: "dice.sum() - dice.value(4)"}]
    loses: [chance]
  - name: five_alike_is_a_full_house
    edits:
      - file: fullhouse.cpp
        find: "hasThree && hasPair"
        replace: "(hasThree && hasPair) || dice.count(dice.value(0)) == 5"
    loses: [full_house]
  - name: full_house_ignores_sixes
    edits: [{file: fullhouse.cpp, find: "<= kDieFaces", replace: "< kDieFaces"}]
    loses: [full_house]
  - name: small_straight_trips_over_a_pair
    edits:
      - file: smallstraight.cpp
        find: "return longestRun"
        replace: "return dice.count(2) < 2 && longestRun"
    loses: [small_straight]
  - name: small_straight_trips_over_a_gap
    edits:
      - file: smallstraight.cpp
        find: "return longestRun"
        replace: "return !(dice.count(1) && dice.count(6)) && longestRun"
    loses: [small_straight]
  - name: small_straight_reads_past_an_array
    edits:
      - file: smallstraight.cpp
        find: "  return longestRun"
        replace: "  int counts[6] = {};\n  counts[dice.value(0)]++;\n  return longestRun"
    loses: [small_straight]
  - name: large_straight_needs_the_dice_in_order
    edits:
      - file: largestraight.cpp
        find: "return longestRun"
        replace: "return dice.value(0) < dice.value(4) && longestRun"
    loses: [large_straight]
  - name: large_straight_does_not_compile
    edits: [{file: largestraight.cpp, find: "Points : 0;", replace: "Points : 0"}]
    loses: [large_straight]
  - name: no_test_of_an_unsorted_large_straight
    edits: [{file: testscoreentry.cpp, find: "\"53142\"", replace: "\"12345\""}]
    loses: [own_tests]
  - name: a_case_with_a_wrong_target_does_not_count
    edits: [{file: testscoreentry.cpp, find: "\"12346\", 0", replace: "\"12346\", 40"}]
    loses: [own_tests]
  - name: straights_in_the_wrong_order
    edits:
      - file: scorecard.cpp
        find: "<SmallStraight>());\n  entries_.push_back(std::make_unique<LargeStraight>"
        replace: "<LargeStraight>());\n  entries_.push_back(std::make_unique<SmallStraight>"
    loses: [card_order]
  - name: new_file_not_in_build
    edits: [{file: BUILD, find: "\"largestraight.cpp\",", replace: "# \"largestraight.cpp\","}]
    loses: [card_order]
  - name: build_beyond_the_referee
    edits: [{file: BUILD, find: "\"largestraight.cpp\",", replace: "\"LARGESTRAIGHT.CPP\".lower(),"}]
    loses: []
  - name: comma_missing_in_build
    edits: [{file: BUILD, find: "\"largestraight.cpp\",", replace: "\"largestraight.cpp\""}]
    loses: [card_order]
  - name: fours_count_fives
    edits: [{file: scorecard.cpp, find: "(4, \"fours\")", replace: "(5, \"fours\")"}]
    loses: [card_order]
  - name: entry_zero_is_let_through
    edits: [{file: yahtzee.cpp, find: "*number < 1", replace: "*number < 0"}]
    loses: [bad_choice]
  - name: entry_fourteen_is_let_through
    edits: [{file: yahtzee.cpp, find: "> card.size())", replace: "> card.size() + 1)"}]
    loses: [bad_choice]
  - name: die_five_is_let_through
    edits: [{file: grouproller.cpp, find: ">= cup.size()", replace: "> cup.size()"}]
    loses: [bad_choice]
  - name: blanks_between_dice_are_refused
    edits: [{file: grouproller.cpp, find: "typed != ' ' && (position", replace: "(position"}]
    loses: [bad_choice]
  - name: spins_at_end_of_input
    edits:
      - file: yahtzee.cpp
        find: "line)) {\n      return std::nullopt;"
        replace: "line)) {\n      continue;"
    loses: [bad_choice]
  - name: spins_if_the_input_ends_after_bad_dice
    edits:
      - file: grouproller.cpp
        find: "or just Enter.\\n\";"
        replace: "or just Enter.\\n\";\n    while (in.peek() == EOF) out << \"Well? \";"
    loses: [bad_choice]
  - name: turn_lost_to_a_bad_number
    edits:
      - file: yahtzee.cpp
        find: "card.size() << \".\\n\";"
        replace: "card.size() << \".\\n\";\n      return 0;"
      - file: yahtzee.cpp
        find: "card.score(*number, cup);"
        replace: "if (*number != 0) card.score(*number, cup);"
    loses: [bad_choice]
  - name: asks_what_to_freeze_before_the_first_roll
    edits: [{file: grouproller.cpp, find: "done > 0", replace: "done >= 0"}]
    loses: [bad_choice]
  - name: enter_is_left_for_the_next_question
    edits: [{file: yahtzee.cpp, find: "std::getline(in, line)", replace: "(in >> line)"}]
    loses: [bad_choice]
  - name: zero_is_taken_for_open
    edits:
      - file: yahtzee.cpp
        find: "card.entry(*number).isScored()"
        replace: "card.entry(*number).getScore() > 0"
    loses: [no_reuse]
  - name: zero_is_open_everywhere
    edits:
      - file: scoreentry.cpp
        find: "#include \"scoreentry.h\""
        replace: "// Robin Example\n#include \"scoreentry.h\""
      - {file: scoreentry.cpp, find: "score_ != kNotScored", replace: "score_ > 0"}
    loses: [no_reuse]
  - name: chance_can_be_used_twice
    edits:
      - file: yahtzee.cpp
        find: "card.entry(*number).isScored()"
        replace: "*number < 13 && card.entry(*number).isScored()"
    loses: [no_reuse]
  - name: turn_lost_to_a_used_entry
    edits:
      - file: yahtzee.cpp
        find: "getName() << \".\\n\";"
        replace: "getName() << \".\\n\";\n      return 0;"
      - file: yahtzee.cpp
        find: "card.score(*number, cup);"
        replace: "if (*number != 0) card.score(*number, cup);"
    loses: [no_reuse]
  - name: game_ends_with_ones_open
    edits:
      - file: scorecard.cpp
        find: "allFilled() const {\n  for (int number = 1"
        replace: "allFilled() const {\n  for (int number = 2"
    loses: [no_reuse]
  - name: game_ends_with_chance_open
    edits:
      - file: scorecard.cpp
        find: "allFilled() const {\n  for (int number = 1; number <="
        replace: "allFilled() const {\n  for (int number = 1; number <"
    loses: [no_reuse]
  - name: bonus_announced_but_not_added
    edits: [{file: scorecard.cpp, find: "sumUpTo(size()) + bonus()", replace: "sumUpTo(size())"}]
    loses: [final_score]
  - name: bonus_needs_64
    edits: [{file: scorecard.cpp, find: ">= kBonusThreshold", replace: "> kBonusThreshold"}]
    loses: [final_score]
  - name: bonus_at_62
    edits: [{file: scorecard.cpp, find: "kBonusThreshold = 63", replace: "kBonusThreshold = 62"}]
    loses: [final_score]
  - name: bonus_judged_before_the_last_entry
    edits:
      - file: yahtzee.cpp
        find: "  ScoreCard card;"
        replace: "  ScoreCard card;\n  int bonus = 0;"
      - file: yahtzee.cpp
        find: "card.score(*number"
        replace: "bonus = card.bonus();\n    card.score(*number"
      - {file: yahtzee.cpp, find: "card.total()", replace: "card.total() - card.bonus() + bonus"}
    loses: [final_score]
  - name: open_entries_summed_as_minus_one
    edits:
      - file: scorecard.cpp
        find: "if (entry(number).isScored()) {\n      sum"
        replace: "{\n      sum"
    loses: [final_score]
  - name: name_missing_from_a_file
    edits: [{file: chance.cpp, find: "// Author: Robin Example\n", replace: ""}]
    loses: [paperwork]
  - name: name_missing_from_a_changed_file_of_an_earlier_starter
    base: made_from_an_earlier_starter
    edits: [{file: testunfreeze.cpp, find: "kTries = 100", replace: "kTries = 200"}]
    loses: [paperwork]
  - name: time_spent_left_blank
    edits: [{file: README.md, find: "about 6 hours", replace: ""}]
    loses: [paperwork]
  - name: possible_scores_offer_used_entries
    edits: [{file: scorecard.cpp, find: "if (!row.isScored())", replace: "if (true)"}]
    loses: [possible_scores]
  - name: possible_scores_leave_out_zeros
    edits:
      - file: scorecard.cpp
        find: "if (!row.isScored())"
        replace: "if (!row.isScored() && row.calcScore(dice) > 0)"
    loses: [possible_scores]
  - name: of_a_kind_needs_an_exact_count
    edits: [{file: ofakind.cpp, find: ">= alike_", replace: "== alike_"}]
    loses: [one_kind_class]
  - name: of_a_kind_reads_past_an_array
    edits:
      - file: ofakind.cpp
        find: "  for (int face"
        replace: "  int counts[6] = {};\n  if (counts[dice.value(0)] == 12345) return 0;\n  for (int face"
    loses: [one_kind_class]
  - name: yahtzee_keeps_its_own_class
    edits:
      - file: scorecard.cpp
        find: "#include \"chance.h\""
        replace: "#include \"chance.h\"\n#include \"fivekind.h\""
      - {file: scorecard.cpp, find: "<OfAKind>(5, \"YAHTZEE\")", replace: "<FiveKind>()"}
    loses: [one_kind_class]
  - name: freezes_position_minus_1
    edits: [{file: grouproller.cpp, find: "position < 0", replace: "position < -1"}]
    loses: [bad_choice]
  - name: lists_used_entries_as_possible
    edits:
      - file: scorecard.cpp
        find: "std::to_string(row.calcScore(dice)));\n    }"
        replace: "std::to_string(row.calcScore(dice)));\n    } else {\n      printRow(out, std::to_string(number), row.getName(), std::to_string(row.getScore()));\n    }"
    loses: [possible_scores]
  - name: the_helper_of_both_straights_ignores_sixes
    edits: [{file: longestrun.cpp, find: "<= kDieFaces", replace: "< kDieFaces"}]
    loses: [small_straight]
  - name: instructions_quote_the_questions_and_the_heading
    edits:
      - file: yahtzee.cpp
        find: "  ScoreCard card;"
        replace: |-
          out << "After the third roll I list the possible scoring.\n"
                 "When I ask \"freeze which dice\", type 034.\nPress Enter.";
          std::string pause;
          std::getline(in, pause);
          ScoreCard card;
  - name: undefined_read_in_every_card
    edits:
      - file: scorecard.cpp
        find: "  printRow(out, \"\", \"Bonus\""
        replace: "  int lines[13] = {};\n  [[maybe_unused]] int past = lines[size()];\n  printRow(out, \"\", \"Bonus\""
    loses: [card_order]
  - name: undefined_read_in_both_straights
    edits:
      - file: longestrun.cpp
        find: "    if (run > longest) {"
        replace: "    int seen[6] = {};\n    [[maybe_unused]] int past = seen[face];\n    if (run > longest) {"
    loses: [small_straight]
