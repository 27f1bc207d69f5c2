/* A small net's hidden layer. Both versions give the same numbers. */

#define TD_SMALL_WIDTH 32

#if (defined(__SSE2__) || defined(_M_X64)) && !defined(TD_PLAIN_C)
#include <emmintrin.h>
typedef struct { __m128i a, b, c, d; } td_layer;
#define TD_PART(row, part) _mm_load_si128((const __m128i *)(row) + (part))
#define TD_WEIGH(units, row, part) \
    _mm_madd_epi16(_mm_max_epi16(units, _mm_setzero_si128()), TD_PART(row, part))

static CYTHON_INLINE td_layer td_no_units(void) {
    td_layer layer;
    layer.a = layer.b = layer.c = layer.d = _mm_setzero_si128();
    return layer;
}
static CYTHON_INLINE td_layer td_add(td_layer layer, const short *row) {
    layer.a = _mm_add_epi16(layer.a, TD_PART(row, 0));
    layer.b = _mm_add_epi16(layer.b, TD_PART(row, 1));
    layer.c = _mm_add_epi16(layer.c, TD_PART(row, 2));
    layer.d = _mm_add_epi16(layer.d, TD_PART(row, 3));
    return layer;
}
static CYTHON_INLINE int td_output(td_layer layer, const short *row) {
    __m128i sum = _mm_add_epi32(TD_WEIGH(layer.a, row, 0), TD_WEIGH(layer.b, row, 1));
    sum = _mm_add_epi32(sum, _mm_add_epi32(TD_WEIGH(layer.c, row, 2), TD_WEIGH(layer.d, row, 3)));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0xB1)));
}
#else
typedef struct { short units[TD_SMALL_WIDTH]; } td_layer;

static CYTHON_INLINE td_layer td_no_units(void) {
    td_layer layer = {{0}};
    return layer;
}
static CYTHON_INLINE td_layer td_add(td_layer layer, const short *row) {
    int unit;
    for (unit = 0; unit < TD_SMALL_WIDTH; unit++) {
        layer.units[unit] = (short)(layer.units[unit] + row[unit]);
    }
    return layer;
}
static CYTHON_INLINE int td_output(td_layer layer, const short *row) {
    int unit, sum = 0;
    for (unit = 0; unit < TD_SMALL_WIDTH; unit++) {
        short active = layer.units[unit] > 0 ? layer.units[unit] : 0;
        sum += active * row[unit];
    }
    return sum;
}
#endif
