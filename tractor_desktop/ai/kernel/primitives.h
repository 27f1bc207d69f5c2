/* The few operations that Cython cannot express, or that compilers do not reliably make fast.
   Nothing here needs more than every 64-bit processor has. */

#pragma once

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

#ifdef TD_CHECKED
#include <stdlib.h>
#define td_check(condition) ((condition) ? (void)0 : abort())
#else
#define td_check(condition) ((void)0)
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
