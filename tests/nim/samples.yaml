format: 1
starter: {earns: [basic_game], grade: F}
samples:
  # Calibration. With the starter (F), these are the five submissions that the letters are set by.
  - {name: tidied, base: starter, folder: example_class/eli_example, grade: D}
  - name: a_few_features
    base: starter
    folder: example_class/dev_example
    grade: C
  - name: many_features
    base: starter
    folder: example_class/cleo_example
    grade: B

  # Full solutions that share no design with the reference.
  - {name: in_c, base: starter, folder: example_class/ada_example}
  - {name: word_at_a_time, base: starter, folder: example_class/ben_example}

  - name: prints_more_that_looks_like_piles_and_players
    base: in_c
    edits:
      - file: nim.c
        find: "    putchar('\\n');\n}\n\n/* Gives"
        replace: |-2
              printf("\nPick a pile A-%c: 1 to 3 beans\nAt the start", 'A' + now.rules.piles - 1);
              for (int i = 0; i < now.rules.piles; i++)
                  printf(" %c: %d", 'A' + i, now.rules.start[i]);
              puts("\nSee if Player 2 wins!");
          }

          /* Gives

  - name: nearly_all
    base: word_at_a_time
    edits:
      - {file: nim.cpp, find: 'ofstream file(path);', replace: 'ofstream file(path, ios::app);'}
      - {file: table.hpp, find: 'big || options.lastBeanWins ? mixed == 0 : ones % 2 == 1', replace: 'mixed == 0'}
    grade: A

  # One fault each. They are edits of the C solution, which compiles quickest.
  - name: piles_start_one_too_big
    base: in_c
    edits:
      - file: nim.c
        find: '    lay_out(STANDARD_PILES);'
        replace: '    lay_out(STANDARD_PILES + 1);'
    loses: [standard_game]
  - name: starts_as_the_starter_does
    base: in_c
    edits:
      - file: nim.c
        find: 'lay_out(STANDARD_PILES);'
        replace: "lay_out(2);\n    now.rules.start[1]++;"
      - file: nim.c
        find: 'now.rules.misere = true;'
        replace: 'now.rules.misere = false;'
    loses: [standard_game]
  - name: take_of_zero_passes
    base: in_c
    edits:
      - file: nim.c
        find: 'if (count < 1)'
        replace: "if (count == 0)\n        return NULL;\n    if (count < 1)"
    loses: [legal_moves]
  - name: limit_one_too_high
    base: in_c
    edits:
      - file: nim.c
        find: 'count > now.rules.most)'
        replace: 'count > now.rules.most + 1)'
    loses: [legal_moves]
  - name: pile_after_the_last
    base: in_c
    edits:
      - file: nim.c
        find: 'if (pile >= now.rules.piles)'
        replace: "if (pile >= now.rules.piles)\n        return pile == now.rules.piles ? NULL : \"No!\";\n    if (pile < 0)"
    loses: [legal_moves]
  - name: refusals_are_silent
    base: in_c
    edits:
      - file: nim.c
        find: 'printf("\033[31m%s\033[0m\n", why);'
        replace: 'printf("%.0s", why);'
    loses: [legal_moves]
  - name: refusals_lose_the_turn
    base: in_c
    edits:
      - file: nim.c
        find: '    printf("\033[31m'
        replace: "    now.turn = (now.turn + 1) % now.rules.players;\n    printf(\"\\033[31m"
    loses: [legal_moves]
  - name: loops_at_end_of_input
    base: in_c
    edits:
      - file: nim.c
        find: '        exit(EXIT_FAILURE);'
        replace: '        strcpy(line, "?\n");'
    loses: [bad_input]
  - name: huge_numbers_wrap
    base: in_c
    edits:
      - file: nim.c
        find: 'long value = strtol'
        replace: 'int value = strtol'
    loses: [bad_input]
  - name: words_end_the_game
    base: in_c
    edits:
      - file: nim.c
        find: 'return refuse("I did not understand that.");'
        replace: 'exit(EXIT_FAILURE);'
    loses: [bad_input]
  - name: no_lower_case
    base: in_c
    edits:
      - file: nim.c
        find: 'int pile = toupper(letter) - ''A'';'
        replace: 'int pile = letter - ''A'';'
    loses: [flexible_input]
  - name: no_number_first
    base: in_c
    edits:
      - file: nim.c
        find: 'if (letter == 0 && isalpha((unsigned char)*text))'
        replace: 'if (letter == 0 && *text == ''#'')'
    loses: [flexible_input]
  - name: no_players_setting
    base: in_c
    edits:
      - file: nim.c
        find: '{"players", set_players}'
        replace: '{"seats", set_players}'
    loses: [players]
  - name: zero_players
    base: in_c
    edits:
      - file: nim.c
        find: 'players < 1 ||'
        replace: 'players < 0 ||'
    loses: [players]
  - name: players_forgets_the_rule
    base: in_c
    edits:
      - file: nim.c
        find: 'now.rules.players = players;'
        replace: "now.rules.players = players;\n    now.rules.misere = true;"
    loses: [players]
  - name: winner_of_three
    base: in_c
    edits:
      - file: nim.c
        find: 'now.rules.misere && now.rules.players == 2'
        replace: 'now.rules.misere && now.turn < 2'
    loses: [players]
  - name: settings_keep_the_turn
    base: in_c
    edits:
      - file: nim.c
        find: "    now.turn = 0;\n"
        replace: "    now.turn %= now.rules.players;\n"
    loses: [players]
  - name: first_name_only
    base: in_c
    edits:
      - file: nim.c
        find: "    text = skip_spaces(text);\n    if (who"
        replace: "    text = skip_spaces(text);\n    text[strcspn(text, \" \")] = '\\0';\n    if (who"
    loses: [names]
  - name: name_does_not_restart
    base: in_c
    edits:
      - file: nim.c
        find: "NAME_SIZE, \"%s\", text);\n    return true;"
        replace: "NAME_SIZE, \"%s\", text);\n    return false;"
    loses: [names]
  - name: piles_keep_their_beans
    base: in_c
    edits:
      - file: nim.c
        find: 'now.rules.start[i] = FIRST_PILE_BEANS + i;'
        replace: 'now.rules.start[i] += now.rules.start[i] ? 0 : FIRST_PILE_BEANS + i;'
    loses: [piles]
  - name: eight_piles_at_most
    base: in_c
    edits:
      - file: nim.c
        find: 'piles > MAX_PILES'
        replace: 'piles >= MAX_PILES'
    loses: [piles]
  - name: beans_for_this_game_only
    base: in_c
    edits:
      - file: nim.c
        find: "    now.rules.start[which] = beans;\n    return true;"
        replace: "    restart();\n    now.beans[which] = beans;\n    draw();\n    return false;"
    loses: [beans]
  - name: small_pile_taken_in_part
    base: in_c
    edits:
      - file: nim.c
        find: 'count != now.beans[pile])'
        replace: 'now.beans[pile] >= now.rules.least)'
    loses: [take_limits]
  - name: small_pile_is_stuck
    base: in_c
    edits:
      - file: nim.c
        find: ' && count != now.beans[pile])'
        replace: ')'
    loses: [take_limits]
  - name: bad_limits_are_half_stored
    base: in_c
    edits:
      - file: nim.c
        find: '    if (least < 1 || most < least)'
        replace: "    now.rules.least = least;\n    if (least < 1 || most < least)"
    loses: [take_limits]
  - name: rule_toggles
    base: in_c
    edits:
      - file: nim.c
        find: 'now.rules.misere = strcmp(text, "misere") == 0;'
        replace: 'now.rules.misere ^= strcmp(text, "normal") == 0;'
    loses: [win_rule]
  - name: no_saved_rules
    base: in_c
    edits:
      - file: nim.c
        find: '"saverules"'
        replace: '"keeprules"'
    loses: [saved_rules]
  - name: loaded_rules_lack_the_minimum
    base: in_c
    edits:
      - file: nim.c
        find: '    now.rules = loaded;'
        replace: "    loaded.least = now.rules.least;\n    now.rules = loaded;"
    loses: [saved_rules]
  - name: any_long_file_is_loaded
    base: in_c
    edits:
      - file: nim.c
        find: ' && found == tag &&'
        replace: ' &&'
    loses: [saved_rules]
  - name: loaded_game_forgets_the_turn
    base: in_c
    edits:
      - file: nim.c
        find: '        now = saved;'
        replace: "        now = saved;\n        now.turn = 0;"
    loses: [saved_game]
  - name: loaded_game_forgets_the_start
    base: in_c
    edits:
      - file: nim.c
        find: '        now = saved;'
        replace: "        now = saved;\n        memcpy(now.rules.start, now.beans, sizeof now.beans);"
    loses: [saved_game]
  - name: saving_restarts
    base: in_c
    edits:
      - file: nim.c
        find: 'write_block(rest, GAME_TAG, &now, sizeof now);'
        replace: 'write_block(rest, GAME_TAG, &now, sizeof now), restart();'
    loses: [saved_game]
  - name: one_star_too_many
    base: in_c
    edits:
      - file: nim.c
        find: 'height > 0; height--'
        replace: 'height >= 0; height--'
    loses: [picture]
  - name: computer_ignores_misere
    base: in_c
    edits:
      - file: nim.c
        find: 'return now.rules.misere;'
        replace: 'return false;'
    loses: [computer]
  - name: computer_ignores_the_limits
    base: in_c
    edits:
      - file: nim.c
        find: 'if (objection(*pile, *count) != NULL)'
        replace: 'if (*count > STANDARD_LIMIT)'
    loses: [computer]
  - name: no_ending
    base: in_c
    edits:
      - file: nim.c
        find: "    announce();\n"
        replace: "    if (now.turn < 0)\n        announce();\n"
    loses: [basic_game]
  - name: the_turn_never_passes
    edits: [{file: game.cpp, find: "(game.turn + 1) %", replace: "game.turn %"}]
    loses: [basic_game]
  - name: players_counted_from_zero
    edits: [{file: display.cpp, find: "to_string(player + 1)", replace: "to_string(player)"}]
    loses: [basic_game]
  - name: every_move_takes_one
    edits: [{file: game.cpp, find: "-= move.beans", replace: "-= 1"}]
    loses: [basic_game]
  - name: ends_when_pile_a_is_empty
    edits: [{file: game.cpp, find: "legalMoves(game).empty()", replace: "game.piles[0] == 0"}]
    loses: [basic_game]
  - name: a_broken_starter_gains_no_feature
    base: starter
    folder: example_class/eli_example
    edits: [{file: nim.cpp, find: "player = 3 - player;", replace: "player = 1;"}]
    loses: [basic_game]
    earns: []
    ignore: [style, polish, tools, history]
  - {name: no_history, base: in_c, remove: [history.bundle], loses: [history]}
  - name: no_allocation
    base: in_c
    edits:
      - file: nim.c
        find: 'struct memo *fresh = malloc(sizeof *fresh);'
        replace: "static struct memo pool[MEMO_BUCKETS];\n    static int used;\n    struct memo *fresh = &pool[used++ % MEMO_BUCKETS];"
      - {file: nim.c, find: 'free(old);', replace: 'old->next = NULL;'}
    loses: [tools]
  - name: a_stray_literal
    base: in_c
    edits: [{file: nim.c, find: 'value > TOO_BIG', replace: 'value > 1000'}]
    loses: [polish]
  - name: tidied_without_constants
    base: tidied
    edits: [{file: nim.cpp, find: 'int pileB = SECOND_PILE_START;', replace: 'int pileB = 5;'}]
    loses: [style, polish, tools, history, computer, standard_game, legal_moves, bad_input,
            flexible_input, players, names, piles, beans, take_limits, win_rule, saved_rules,
            saved_game, picture]
  - name: a_computer_wipes_the_saved_settings
    edits: [{file: settings.cpp, find: 'lines += "computer "', replace: 'lines = "computer "'}]
    loses: [saved_rules]
  - name: examples_and_a_tally
    edits:
      - file: nim.cpp
        find: '  playNim('
        replace: |-2
            std::cout << "Here you lose:\nA: 0\nB: 0\nC: * 1\nPress Enter. ";
            std::string pause;
            std::getline(std::cin, pause);
            std::cout << "Boards look like this:\nA: *** 3\nB: **** 4\nC: ****** 6\nPress Enter. ";
            std::getline(std::cin, pause);
            playNim(
      - {file: display.cpp, find: 'outcome(game.rules) + ".";', replace: 'outcome(game.rules) + ".\nPlayer 1 wins = 0\nPlayer 2 wins (0)";'}
    ignore: [style, polish]
  - name: once_for_a_restart_that_loadrules_shares
    base: in_c
    edits:
      - {file: nim.c, find: "    now.turn = 0;\n", replace: "    now.turn %= now.rules.players;\n"}
      - {file: nim.c, find: "RULES_TAG, &now.rules, sizeof now.rules", replace: "RULES_TAG, &now, sizeof now"}
      - {file: nim.c, find: "struct rules loaded = now.rules;", replace: "__typeof__(now) loaded = now;"}
      - {file: nim.c, find: "    now.rules = loaded;", replace: "    now = loaded;"}
    loses: [players]
  - name: once_for_a_restart_after_a_refusal
    base: in_c
    edits:
      - file: nim.c
        find: "if (settings[i].change(rest))\n                restart();"
        replace: "settings[i].change(rest);\n            restart();"
    loses: [players]
  - name: once_for_naming_the_next_player
    base: in_c
    edits:
      - {file: nim.c, find: "    announce();\n", replace: "    now.turn = (now.turn + 1) % now.rules.players;\n    announce();\n"}
    loses: [standard_game]
  - name: undefined_read_for_every_board
    base: in_c
    edits:
      - file: nim.c
        find: "    now.turn = 0;\n"
        replace: "    int *beans = calloc(1, sizeof *beans);\n    int past = beans[1];\n    now.turn = past - past;\n"
    loses: [basic_game]
  - name: undefined_read_for_the_ninth_player
    base: in_c
    edits:
      - file: nim.c
        find: "now.rules.players = players;"
        replace: "int seats[MAX_PLAYERS] = {0};\n    int past = seats[players];\n    now.rules.players = players + past - past;"
    loses: [players]
