/* Layouts that people type and no formatter makes. */
#include <stdio.h>
#define SAY(text) puts(text)

static int
horstmann(int beans)
{   beans++;
    while (beans)
    {   beans--;
        beans--;
    }
    return beans;
}

int banner(int beans) {
    if (beans) {
        beans++;
        } else if (beans < 0) {
        beans--;
        }
    else
    if (beans > 1)
        beans = 0;
    return beans;
    }

int main(void) {
    int row, column = 0;
    for (row = 0; row < 2; row++)
    for (column = 0; column < 2; column++)
        SAY("*");
    switch (row) {
    case 0:  row++; column++; break;
    default: row--;
             column--;
    break;
    case 1: {
        row++;
    }
    return 1;
    case 2: if (row) {
                row++;
            }
            break;
    }
    #ifndef QUIET
        puts("thinking");
    #endif
    /* Note */ row++;
    if (row &&
            column) { row++; return 0; }
    while (getchar() != '\n')
        ;
    return 0;
}
