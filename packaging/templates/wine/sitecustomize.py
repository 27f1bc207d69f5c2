"""Wine 8 has no CopyFile2. Without it, shutil copies a file by reading and writing it."""

import _winapi

vars(_winapi).pop("CopyFile2")
