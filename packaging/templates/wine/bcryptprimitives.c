/* Stands in for Windows' source of random bytes under Wine 8. Code written in Rust asks for it. */

int SystemFunction036(void *buffer, unsigned long size); /* RtlGenRandom */

__declspec(dllexport) int ProcessPrng(void *buffer, unsigned long long size) {
    return SystemFunction036(buffer, (unsigned long)size) & 1;
}
