/* Stands in for Windows' colour management under Wine 8, and finds no colour profile. */

#define FAILS(name) __declspec(dllexport) void *name(void) { return 0; }

FAILS(CloseColorProfile)
FAILS(GetColorProfileFromHandle)
FAILS(OpenColorProfileW)
FAILS(WcsCreateIccProfile)
