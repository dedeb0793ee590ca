/*
 * Nim in C, by Ada Example.
 * The beans stand in stacks, games are saved in binary, and the computer searches the game tree.
 */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MAX_PLAYERS 9
#define MAX_PILES 9
#define MAX_BEANS 20
#define NAME_SIZE 32
#define LINE_SIZE 128
#define FIRST_PILE_BEANS 3
#define STANDARD_PILES 3
#define STANDARD_LIMIT 3
#define DECIMAL 10
#define TOO_BIG 1000
#define RULES_TAG 0x4e524c31
#define GAME_TAG 0x4e474d31
#define MEMO_BUCKETS 65521

struct rules {
    int players;
    char names[MAX_PLAYERS][NAME_SIZE];
    bool robot[MAX_PLAYERS];
    int piles;
    int start[MAX_PILES];
    int least, most;
    bool misere;
};

struct game {
    struct rules rules;
    int beans[MAX_PILES];
    int turn;
};

/* A position whose outcome the search has already worked out. */
struct memo {
    unsigned long long key;
    bool won;
    struct memo *next;
};

static struct game now;
static struct memo *memos[MEMO_BUCKETS];

/* Reads one line, and leaves the program when there are no more. */
static void read_line(char *line)
{
    if (fgets(line, LINE_SIZE, stdin) == NULL)
        exit(EXIT_FAILURE);
    if (strchr(line, '\n') == NULL) {
        int skipped;
        while ((skipped = getchar()) != '\n' && skipped != EOF)
            strcpy(line, "?");
    }
    line[strcspn(line, "\r\n")] = '\0';
}

/* Reads a number and steps over it. Gives -1 when there is none or it is silly. */
static int read_number(char **text)
{
    char *start = *text;
    long value = strtol(start, text, DECIMAL);
    return *text == start || value < 0 || value > TOO_BIG ? -1 : (int)value;
}

/* Steps over any spaces. */
static char *skip_spaces(char *text)
{
    return text + strspn(text, " \t");
}

/* Prints why a line was refused, in red. */
static bool refuse(const char *why)
{
    printf("\033[31m%s\033[0m\n", why);
    return false;
}

/* Counts the beans that are still on the table. */
static int beans_left(void)
{
    int total = 0;
    for (int i = 0; i < now.rules.piles; i++)
        total += now.beans[i];
    return total;
}

/* Clears the screen and draws the stacks over a line of counts. */
static void draw(void)
{
    printf("\033[2J\033[H*** N I M ***\n");
    for (int height = MAX_BEANS; height > 0; height--) {
        bool any = false;
        for (int i = 0; i < now.rules.piles; i++)
            any = any || now.beans[i] >= height;
        for (int i = 0; any && i < now.rules.piles; i++)
            printf("%9s%9s", now.beans[i] >= height ? "*" : "", "");
        if (any)
            putchar('\n');
    }
    for (int i = 0; i < now.rules.piles; i++)
        printf("%spile %c: %2d bean%s", i ? ", " : "", 'A' + i, now.beans[i],
               now.beans[i] == 1 ? " " : "s");
    putchar('\n');
}

/* Gives the piles their usual sizes, each one more than the last. */
static void lay_out(int piles)
{
    now.rules.piles = piles;
    for (int i = 0; i < piles; i++)
        now.rules.start[i] = FIRST_PILE_BEANS + i;
}

/* Starts again under the current rules. */
static void restart(void)
{
    memcpy(now.beans, now.rules.start, sizeof now.beans);
    now.turn = 0;
    draw();
}

/* Sets up the standard game. */
static void set_defaults(void)
{
    now.rules.players = 2;
    for (int i = 0; i < MAX_PLAYERS; i++)
        snprintf(now.rules.names[i], NAME_SIZE, "Player %d", i + 1);
    lay_out(STANDARD_PILES);
    now.rules.least = 1;
    now.rules.most = STANDARD_LIMIT;
    now.rules.misere = true;
}

/* Says what is wrong with a move, or gives NULL for a legal one. */
static const char *objection(int pile, int count)
{
    if (pile >= now.rules.piles)
        return "No such pile!";
    if (count < 1)
        return "You have to take something!";
    if (count > now.rules.most)
        return "Too greedy!";
    if (count > now.beans[pile])
        return "Not that many there!";
    if (count < now.rules.least && count != now.beans[pile])
        return "Too few!";
    return NULL;
}

/* Takes the beans and passes the turn on, unless they were the last. */
static void take_beans(int pile, int count)
{
    now.beans[pile] -= count;
    if (beans_left() > 0)
        now.turn = (now.turn + 1) % now.rules.players;
    draw();
}

/* Plays a typed move, with its letter before or after its number. */
static bool try_move(char *text)
{
    int letter = 0;
    if (isalpha((unsigned char)*text))
        letter = *text++;
    int count = read_number(&text);
    text = skip_spaces(text);
    if (letter == 0 && isalpha((unsigned char)*text))
        letter = *text++;
    if (letter == 0 || count < 0 || *skip_spaces(text) != '\0')
        return refuse("I did not understand that.");
    int pile = toupper(letter) - 'A';
    if (objection(pile, count) != NULL)
        return refuse(objection(pile, count));
    take_beans(pile, count);
    return true;
}

/* Numbers a position, ignoring the order of its piles. */
static unsigned long long position_key(void)
{
    unsigned long long key = 0;
    for (int size = 1; size <= MAX_BEANS; size++)
        for (int i = 0; i < now.rules.piles; i++)
            if (now.beans[i] == size)
                key = key * (MAX_BEANS + 1) + size;
    return key;
}

static bool mover_wins(void);

/* Looks for a move after which the other player cannot win. */
static bool find_win(int *pile, int *count)
{
    for (*pile = 0; *pile < now.rules.piles; ++*pile)
        for (*count = 1; *count <= now.beans[*pile]; ++*count) {
            if (objection(*pile, *count) != NULL)
                continue;
            now.beans[*pile] -= *count;
            bool answered = mover_wins();
            now.beans[*pile] += *count;
            if (!answered)
                return true;
        }
    return false;
}

/* Tells whether the player to move can force a win, and remembers the answer. */
static bool mover_wins(void)
{
    if (beans_left() == 0)
        return now.rules.misere;
    unsigned long long key = position_key();
    for (struct memo *seen = memos[key % MEMO_BUCKETS]; seen != NULL; seen = seen->next)
        if (seen->key == key)
            return seen->won;
    int pile, count;
    struct memo *fresh = malloc(sizeof *fresh);
    fresh->key = key;
    fresh->won = find_win(&pile, &count);
    fresh->next = memos[key % MEMO_BUCKETS];
    memos[key % MEMO_BUCKETS] = fresh;
    return fresh->won;
}

/* Makes the computer's move, at random when it cannot win. */
static void robot_move(void)
{
    int pile, count;
    if (!find_win(&pile, &count))
        do {
            pile = rand() % now.rules.piles;
            count = 1 + rand() % now.rules.most;
        } while (objection(pile, count) != NULL);
    sleep(1);
    take_beans(pile, count);
    printf("%s took from pile %c: %d\n", "The machine", 'A' + pile, count);
}

/* Forgets what the search knows, which holds for one set of rules only. */
static void forget(void)
{
    for (int i = 0; i < MEMO_BUCKETS; i++)
        while (memos[i] != NULL) {
            struct memo *old = memos[i];
            memos[i] = old->next;
            free(old);
        }
}

/* Handles the players setting. */
static bool set_players(char *text)
{
    int players = read_number(&text);
    if (players < 1 || players > MAX_PLAYERS)
        return refuse("I cannot seat that many.");
    now.rules.players = players;
    return true;
}

/* Handles the name setting. */
static bool set_name(char *text)
{
    int who = read_number(&text);
    text = skip_spaces(text);
    if (who < 1 || who > now.rules.players || *text == '\0')
        return refuse("Say who, and then the name.");
    snprintf(now.rules.names[who - 1], NAME_SIZE, "%s", text);
    return true;
}

/* Handles the computer setting. */
static bool set_robot(char *text)
{
    int seat = read_number(&text);
    if (seat < 1 || seat > now.rules.players)
        return refuse("Nobody sits there.");
    now.rules.robot[seat - 1] = true;
    return true;
}

/* Handles the piles setting. */
static bool set_piles(char *text)
{
    int piles = read_number(&text);
    if (piles < 1 || piles > MAX_PILES)
        return refuse("The table has no room for that.");
    lay_out(piles);
    return true;
}

/* Handles the beans setting. */
static bool set_beans(char *text)
{
    int which = *text ? toupper((unsigned char)*text++) - 'A' : -1;
    int beans = read_number(&text);
    if (which < 0 || which >= now.rules.piles || beans < 1 || beans > MAX_BEANS)
        return refuse("Say which pile, and then how many.");
    now.rules.start[which] = beans;
    return true;
}

/* Handles the take setting. */
static bool set_take(char *text)
{
    int least = read_number(&text);
    int most = read_number(&text);
    if (least < 1 || most < least)
        return refuse("Say the least, and then the most.");
    now.rules.least = least;
    now.rules.most = most;
    return true;
}

/* Handles the rule setting. */
static bool set_rule(char *text)
{
    if (strcmp(text, "misere") != 0 && strcmp(text, "normal") != 0)
        return refuse("I only know normal and misere.");
    now.rules.misere = strcmp(text, "misere") == 0;
    return true;
}

/* Writes a tag that says what the file is, and then a block of memory. */
static void write_block(const char *path, int tag, const void *block, size_t size)
{
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        refuse("I cannot write there.");
        return;
    }
    fwrite(&tag, sizeof tag, 1, file);
    fwrite(block, size, 1, file);
    fclose(file);
}

/* Reads what write_block wrote, if the file is there and has the right tag. */
static bool read_block(const char *path, int tag, void *block, size_t size)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return refuse("I cannot find that file.");
    int found = 0;
    bool good = fread(&found, sizeof found, 1, file) == 1 && found == tag &&
                fread(block, size, 1, file) == 1;
    fclose(file);
    return good || refuse("That is not one of my files.");
}

/* Handles the loadrules setting. */
static bool load_rules(char *path)
{
    struct rules loaded = now.rules;
    if (!read_block(path, RULES_TAG, &loaded, sizeof loaded))
        return false;
    now.rules = loaded;
    return true;
}

/* Carries on with a saved game. */
static void load_game(const char *path)
{
    struct game saved = now;
    if (read_block(path, GAME_TAG, &saved, sizeof saved)) {
        now = saved;
        draw();
    }
}

static const struct setting {
    const char *word;
    bool (*change)(char *text);
} settings[] = {
    {"players", set_players}, {"name", set_name}, {"computer", set_robot},
    {"piles", set_piles},     {"beans", set_beans}, {"take", set_take},
    {"rule", set_rule},       {"loadrules", load_rules},
};

/* Does what one typed line asks. */
static void obey(char *line)
{
    char word[LINE_SIZE] = "";
    sscanf(line, "%s", word);
    char *rest = skip_spaces(line + strlen(word));
    forget();
    for (size_t i = 0; i < sizeof settings / sizeof settings[0]; i++)
        if (strcmp(word, settings[i].word) == 0) {
            if (settings[i].change(rest))
                restart();
            return;
        }
    if (strcmp(word, "saverules") == 0)
        write_block(rest, RULES_TAG, &now.rules, sizeof now.rules);
    else if (strcmp(word, "save") == 0)
        write_block(rest, GAME_TAG, &now, sizeof now);
    else if (strcmp(word, "load") == 0)
        load_game(rest);
    else
        try_move(line);
}

/* Shows the opening menu until the user chooses to play. */
static void menu(char *line)
{
    for (;;) {
        printf("a: about\nb: begin (or just press Enter)\nc: close\nChoice? ");
        read_line(line);
        switch (line[0]) {
        case 'a':
            puts("Take 1 to 3 beans from a pile, and leave the last one to somebody else.");
            break;
        case 'c':
            exit(EXIT_SUCCESS);
        default:
            return;
        }
    }
}

/* Names the winner of two, or whoever of a bigger table took the last bean. */
static void announce(void)
{
    if (now.rules.misere && now.rules.players == 2)
        printf("%s WINS!\n", now.rules.names[1 - now.turn]);
    else
        printf("%s %s!\n", now.rules.names[now.turn], now.rules.misere ? "LOSES" : "WINS");
}

int main(void)
{
    char line[LINE_SIZE];
    menu(line);
    set_defaults();
    restart();
    while (beans_left() > 0) {
        if (now.rules.robot[now.turn]) {
            robot_move();
            continue;
        }
        printf("\033[1m%s\033[0m to play (a letter, then a number): ", now.rules.names[now.turn]);
        read_line(line);
        obey(skip_spaces(line));
    }
    announce();
    printf("Press Enter to leave.");
    read_line(line);
    return 0;
}
