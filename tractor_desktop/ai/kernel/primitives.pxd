"""Operations on 64-bit masks, and random numbers."""

ctypedef unsigned long long Mask
ctypedef unsigned long long Seed

cdef extern from "primitives.h":
    int lowest "td_lowest"(Mask nonzero) noexcept nogil
    int highest "td_highest"(Mask nonzero) noexcept nogil
    Mask bit "td_bit"(int slot) noexcept nogil
    int count "td_count"(Mask mask) noexcept nogil
    Mask random_bits "td_random"(Seed *state) noexcept nogil
    # Stops a build with TD_CHECKED if the condition is false, and costs any other build nothing.
    void check "td_check"(bint condition) noexcept nogil


cdef inline Mask only_if(int condition, Mask mask) noexcept nogil:
    """Return the mask for 1 and nothing for 0, without a branch for the processor to misguess."""
    return mask & -<Mask>condition


cdef inline Mask low_bit(Mask mask) noexcept nogil:
    return mask & (~mask + 1)


cdef inline Mask low_bit_of_first(Mask preferred, Mask otherwise) noexcept nogil:
    return low_bit(preferred | only_if(preferred == 0, otherwise))


cdef inline Mask top_bit(Mask mask) noexcept nogil:
    return bit(highest(mask | 1)) & mask


cdef inline int random_below(Seed *seed, int bound) noexcept nogil:
    return ((random_bits(seed) >> 32) * bound) >> 32


cdef inline float random_fraction(Seed *seed) noexcept nogil:
    """Return a number strictly between 0 and 1."""
    return (random_below(seed, 1 << 22) + 0.5) / (1 << 22)
