// WebAssembly has no such header, and only the real cmocka needs it.
