/* Prints, exactly, what each vector operation of the kernel makes of seeded numbers. */

#include <stdio.h>
#include <string.h>

#define CYTHON_INLINE inline
#include "primitives.h"
#include "nets/deep/sums.h"
#include "nets/small/sums.h"

enum { ROWS = 40 };

static unsigned long long seed = 1;
static _Alignas(16) short net[ROWS * TD_WIDTH];
static float matrix[TD_WIDTH * TD_WIDTH];
static float start[TD_WIDTH], units[TD_WIDTH], out[TD_WIDTH];
static short rows[ROWS];

static int drawn(int most) { return (int)(td_random(&seed) % (2 * most + 1)) - most; }

static void fill(float *floats, int size) {
    for (int index = 0; index < size; index++) floats[index] = drawn(1000) / 777.0f;
}

static void show(const char *operation, const float *floats, int size) {
    printf("%s", operation);
    for (int index = 0; index < size; index++) printf(" %a", floats[index]);
    printf("\n");
}

int main(void) {
    fill(matrix, TD_WIDTH * TD_WIDTH);
    fill(start, TD_WIDTH);
    for (int index = 0; index < ROWS; index++) rows[index] = td_random(&seed) % ROWS;
    for (int index = 0; index < ROWS * TD_WIDTH; index++) net[index] = drawn(1000);

    td_layer layer = td_add(td_add(td_no_units(), net), net + TD_WIDTH);
    printf("td_output %d\n", td_output(layer, net + 2 * TD_WIDTH));

    /* Large enough that some sums stop at the end of their range. */
    for (int index = 0; index < ROWS * TD_WIDTH; index++) net[index] = drawn(9000);
    td_sum_rows_plain(units, start, net, rows, ROWS);
    show("td_sum_rows_plain", units, TD_WIDTH);
    td_sum_rows(units, start, net, rows, ROWS);
    show("td_sum_rows", units, TD_WIDTH);
    td_add_product(out, start, units, matrix);
    show("td_add_product", out, TD_WIDTH);
    td_weigh_units(out, units, start);
    show("td_weigh_units", out, 1);
    return 0;
}
