/* Lets Zig run under Wine 8, which lacks some of its calls and gets one wrong. Zig loads
   version.dll only to look for Visual Studio, so this takes its place and redirects those calls. */

#define VER_H /* Leaves out the real declarations of what follows. */
#include <windows.h>

#define FAILS(name) __declspec(dllexport) int name(void) { return 0; }
#define FILE_BASIC 4
#define FILE_BASIC_SIZE 40
#define FILE_DISPOSITION_EX 64
#define FILE_RENAME_EX 65
#define INVALID_INFO_CLASS 0xC0000003

static LONG (*set_information)(HANDLE, void *, void *, ULONG, int);

/* One compiler has its cache to itself, and needs no lock on it. */
static LONG succeed(void) { return 0; }

/* Refused as an older Windows refuses them, Zig falls back on the older calls. */
static LONG set_older_information(HANDLE file, void *status, void *data, ULONG size, int kind) {
    if (kind == FILE_DISPOSITION_EX || kind == FILE_RENAME_EX) return INVALID_INFO_CLASS;
    return set_information(file, status, data, size, kind);
}

static void *system_call(const char *name) {
    return GetProcAddress(GetModuleHandleA("ntdll.dll"), name);
}

/* Wine's own misses a file that is named relative to an open folder. */
static LONG query_by_opening(void *name, void *attributes) {
    LONG (*open)(HANDLE *, ACCESS_MASK, void *, void *, ULONG, ULONG) = system_call("NtOpenFile");
    LONG (*query)(HANDLE, void *, void *, ULONG, int) = system_call("NtQueryInformationFile");
    ULONG shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    void *status[2];
    HANDLE file;
    LONG result = open(&file, FILE_READ_ATTRIBUTES, name, status, shared, 0);
    if (result) return result;
    result = query(file, status, attributes, FILE_BASIC_SIZE, FILE_BASIC);
    CloseHandle(file);
    return result;
}

static void *redirect(const char *name, void *replacement) {
    void *original = system_call(name);
    char *program = (char *)GetModuleHandleA(NULL);
    IMAGE_NT_HEADERS *headers = (void *)(program + ((IMAGE_DOS_HEADER *)program)->e_lfanew);
    IMAGE_DATA_DIRECTORY imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
    void **calls = (void **)(program + imports.VirtualAddress);
    DWORD protection;
    VirtualProtect(calls, imports.Size, PAGE_READWRITE, &protection);
    for (DWORD each = 0; each < imports.Size / sizeof *calls; each++)
        if (calls[each] == original) calls[each] = replacement;
    return original;
}

BOOL start(HINSTANCE library, DWORD reason, void *reserved) {
    if (reason == DLL_PROCESS_ATTACH) {
        redirect("NtLockFile", succeed);
        redirect("NtUnlockFile", succeed);
        redirect("NtQueryAttributesFile", query_by_opening);
        set_information = redirect("NtSetInformationFile", set_older_information);
    }
    return TRUE;
}

FAILS(GetFileVersionInfoSizeW)
FAILS(GetFileVersionInfoW)
FAILS(VerQueryValueW)
