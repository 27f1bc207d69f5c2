/* The few operations that Cython cannot express, or that compilers do not reliably make fast.
   Nothing here needs more than every 64-bit processor has. */

#if defined(_MSC_VER)
#include <intrin.h>
static __inline int td_lowest(unsigned long long mask) {
    unsigned long slot;
    _BitScanForward64(&slot, mask);
    return (int)slot;
}
static __inline int td_highest(unsigned long long mask) {
    unsigned long slot;
    _BitScanReverse64(&slot, mask);
    return (int)slot;
}
#else
#define td_lowest(mask) __builtin_ctzll(mask)
#define td_highest(mask) (63 ^ __builtin_clzll(mask))
#endif

#if defined(_MSC_VER)
#define TD_ALWAYS_INLINE
#else
#define TD_ALWAYS_INLINE __attribute__((always_inline))
#endif

/* For the few functions that take most of the time. Where the loader can choose between two builds
   of one, the second counts and shifts bits with newer instructions. They give the same numbers. */
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && !defined(TD_PLAIN_C)
#define TD_HOT __attribute__((flatten, target_clones("arch=x86-64-v3", "default")))
#else
#define TD_HOT
#endif

#define td_bit(slot) (1ULL << (slot))

static CYTHON_INLINE int td_count(unsigned long long m) {
    m -= (m >> 1) & 0x5555555555555555ULL;
    m = (m & 0x3333333333333333ULL) + ((m >> 2) & 0x3333333333333333ULL);
    return (int)((((m + (m >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
}

/* SplitMix64. */
static CYTHON_INLINE unsigned long long td_random(unsigned long long *state) {
    unsigned long long z = (*state += 0x9E3779B97F4A7C15ULL);
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9ULL;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBULL;
    return z ^ (z >> 31);
}

/* A hidden layer of 32 units. Both versions give the same numbers. */
#if (defined(__SSE2__) || defined(_M_X64)) && !defined(TD_PLAIN_C)
#include <emmintrin.h>
typedef struct { __m128i a, b, c, d; } td_layer;
#define TD_PART(row, part) _mm_load_si128((const __m128i *)(row) + (part))
#define TD_WEIGH(units, row, part) \
    _mm_madd_epi16(_mm_max_epi16(units, _mm_setzero_si128()), TD_PART(row, part))

static CYTHON_INLINE td_layer td_load(const short *row) {
    td_layer layer;
    layer.a = TD_PART(row, 0);
    layer.b = TD_PART(row, 1);
    layer.c = TD_PART(row, 2);
    layer.d = TD_PART(row, 3);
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
typedef struct { short units[32]; } td_layer;

static CYTHON_INLINE td_layer td_load(const short *row) {
    td_layer layer;
    memcpy(layer.units, row, sizeof layer.units);
    return layer;
}
static CYTHON_INLINE td_layer td_add(td_layer layer, const short *row) {
    int unit;
    for (unit = 0; unit < 32; unit++) layer.units[unit] = (short)(layer.units[unit] + row[unit]);
    return layer;
}
static CYTHON_INLINE int td_output(td_layer layer, const short *row) {
    int unit, sum = 0;
    for (unit = 0; unit < 32; unit++) {
        short active = layer.units[unit] > 0 ? layer.units[unit] : 0;
        sum += active * row[unit];
    }
    return sum;
}
#endif
