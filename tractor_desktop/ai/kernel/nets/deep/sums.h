/* Sums of rows for the deep nets. They are compiled for every processor and again for AVX2,
   which is used where it is found. Both add in the same order, so they give the same numbers. */

#include "../../primitives.h"

#define TD_WIDTH 96
#define TD_ONE 1024

#if (defined(__SSE2__) || defined(_M_X64)) && !defined(TD_PLAIN_C)
#include <emmintrin.h>
#endif

#if defined(__GNUC__)
typedef float td_part __attribute__((vector_size(32), aligned(4), may_alias));
/* GCC keeps sums in registers only if their type says how wide their parts are. */
typedef short td_eight __attribute__((vector_size(16)));
#define TD_AS(type) (type)
#define TD_UNROLLED _Pragma("GCC unroll 16")
#define TD_FETCH(address) __builtin_prefetch(address)
#else
typedef float td_part;
#define td_eight __m128i
#define TD_AS(type)
#define TD_UNROLLED
#define TD_FETCH(address) ((void)0)
#endif
#define TD_PARTS ((int)(TD_WIDTH * sizeof(float) / sizeof(td_part)))
#define TD_EACH_PART TD_UNROLLED for (int part = 0; part < TD_PARTS; part++)
#define TD_EACH_EIGHT TD_UNROLLED for (int part = 0; part < TD_WIDTH / 8; part++)
#define TD_AT(floats) ((td_part *)(floats))[part]

/* On Windows, GCC does not align the stack for AVX2. */
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32) && !defined(TD_PLAIN_C)
#include <immintrin.h>
#define TD_TRIES_AVX2
#define TD_FASTEST(name, parameters, arguments) \
    static inline TD_ALWAYS_INLINE void name##_body parameters; \
    __attribute__((target("avx2"))) static void name##_avx2 parameters { name##_body arguments; } \
    __attribute__((noinline)) static void name##_plain parameters { name##_body arguments; } \
    static inline void name parameters { \
        (__builtin_cpu_supports("avx2") ? name##_avx2 : name##_plain) arguments; \
    } \
    static inline void name##_body parameters
#else
#define TD_FASTEST(name, parameters, arguments) static void name parameters
#endif

static const float td_zeros[TD_WIDTH] = {0};

/* A bit for each unit above zero, among half of a layer. */
static CYTHON_INLINE TD_ALWAYS_INLINE unsigned long long td_active(const float *units) {
    unsigned long long active = 0;
#if (defined(__SSE2__) || defined(_M_X64)) && !defined(TD_PLAIN_C)
    TD_UNROLLED for (int unit = 0; unit < TD_WIDTH / 2; unit += 4) {
        __m128 above = _mm_cmpgt_ps(_mm_loadu_ps(units + unit), _mm_setzero_ps());
        active |= (unsigned long long)_mm_movemask_ps(above) << unit;
    }
#else
    for (int unit = 0; unit < TD_WIDTH / 2; unit++) {
        active |= (unsigned long long)(units[unit] > 0) << unit;
    }
#endif
    return active;
}
#define TD_EACH_ACTIVE(units) \
    for (int half = 0; half < TD_WIDTH; half += TD_WIDTH / 2) \
        for (unsigned long long active = td_active(units + half); active; active &= active - 1)
#define TD_UNIT (half + td_lowest(active))

static CYTHON_INLINE TD_ALWAYS_INLINE float td_dot(const float *left, const float *right) {
    float sums[8] = {0};
#if defined(__GNUC__)
    TD_EACH_PART *(td_part *)sums += TD_AT(left) * TD_AT(right);
#else
    for (int unit = 0; unit < TD_WIDTH; unit++) sums[unit % 8] += left[unit] * right[unit];
#endif
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

/* Starts to bring a row into the cache, whose lines hold 32 weights. */
static CYTHON_INLINE TD_ALWAYS_INLINE void td_fetch_row(const short *row) {
    TD_UNROLLED for (int unit = 0; unit < TD_WIDTH; unit += 32) TD_FETCH(row + unit);
}

/* out = start + the listed rows. Fetching rows takes most of a net's time, so they are read as 16-bit
   integers, of which TD_ONE stands for 1.0. A sum that leaves their range stays at its end. */
static void td_sum_rows_plain(
    float *out, const float *start, const short *net, const short *rows, int size) {
#if (defined(__SSE2__) || defined(_M_X64)) && !defined(TD_PLAIN_C)
    td_eight sum[TD_WIDTH / 8];
    __m128i zero = _mm_setzero_si128();
    TD_EACH_EIGHT sum[part] = TD_AS(td_eight) zero;
    for (int index = 0; index < size; index++) {
        const __m128i *row = (const __m128i *)(net + rows[index] * TD_WIDTH);
        TD_EACH_EIGHT {
            sum[part] = TD_AS(td_eight) _mm_adds_epi16(TD_AS(__m128i) sum[part], row[part]);
        }
    }
    __m128 scale = _mm_set1_ps(1.0f / TD_ONE / 65536);
    TD_EACH_EIGHT {
        __m128 low = _mm_cvtepi32_ps(_mm_unpacklo_epi16(zero, TD_AS(__m128i) sum[part]));
        __m128 high = _mm_cvtepi32_ps(_mm_unpackhi_epi16(zero, TD_AS(__m128i) sum[part]));
        int unit = 8 * part;
        _mm_storeu_ps(out + unit, _mm_add_ps(_mm_loadu_ps(start + unit), _mm_mul_ps(low, scale)));
        unit += 4;
        _mm_storeu_ps(out + unit, _mm_add_ps(_mm_loadu_ps(start + unit), _mm_mul_ps(high, scale)));
    }
#else
    short sum[TD_WIDTH] = {0};
    for (int index = 0; index < size; index++) {
        const short *row = net + rows[index] * TD_WIDTH;
        for (int unit = 0; unit < TD_WIDTH; unit++) {
            int more = sum[unit] + row[unit];
            sum[unit] = (short)(more > 32767 ? 32767 : more < -32768 ? -32768 : more);
        }
    }
    for (int unit = 0; unit < TD_WIDTH; unit++) out[unit] = start[unit] + sum[unit] * (1.0f / TD_ONE);
#endif
}

#ifdef TD_TRIES_AVX2
__attribute__((target("avx2"))) static void td_sum_rows_avx2(
    float *out, const float *start, const short *net, const short *rows, int size) {
    typedef short td_sixteen __attribute__((vector_size(32)));
    td_sixteen sum[TD_WIDTH / 16] = {{0}};
    for (int index = 0; index < size; index++) {
        const __m256i *row = (const __m256i *)(net + rows[index] * TD_WIDTH);
        TD_UNROLLED for (int part = 0; part < TD_WIDTH / 16; part++) {
            sum[part] = (td_sixteen)_mm256_adds_epi16((__m256i)sum[part], row[part]);
        }
    }
    TD_EACH_PART {
        __m256i both = (__m256i)sum[part / 2];
        __m128i eight = part % 2 ? _mm256_extracti128_si256(both, 1) : _mm256_castsi256_si128(both);
        TD_AT(out) = TD_AT(start) + _mm256_cvtepi32_ps(_mm256_cvtepi16_epi32(eight)) * (1.0f / TD_ONE);
    }
}
#define td_sum_rows (__builtin_cpu_supports("avx2") ? td_sum_rows_avx2 : td_sum_rows_plain)
#else
#define td_sum_rows td_sum_rows_plain
#endif

/* out = start + max(units, 0) x matrix */
TD_FASTEST(td_add_product,
           (float *out, const float *start, const float *units, const float *matrix),
           (out, start, units, matrix)) {
    td_part sum[TD_PARTS];
    TD_EACH_PART sum[part] = TD_AT(start);
    TD_EACH_ACTIVE(units) {
        const float *row = matrix + TD_UNIT * TD_WIDTH;
        float unit = units[TD_UNIT];
        TD_EACH_PART sum[part] += unit * TD_AT(row);
    }
    TD_EACH_PART TD_AT(out) = sum[part];
}

/* *out = max(units, 0) . row */
TD_FASTEST(td_weigh_units, (float *out, const float *units, const float *row), (out, units, row)) {
    float active[TD_WIDTH];
    for (int unit = 0; unit < TD_WIDTH; unit++) active[unit] = units[unit] > 0 ? units[unit] : 0;
    *out = td_dot(active, row);
}
