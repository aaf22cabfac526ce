# WebAssembly with SIMD, from clang, lld, wasi-libc and clang's runtime for wasm32.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)

# Every engine that has SIMD has the other three. Debian's clang would search the host's headers.
set(CMAKE_C_FLAGS_INIT "-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext -nostdlibinc")
set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES /usr/include/wasm32-wasi)

# Given -O as it links, clang runs any wasm-opt that it finds, and an old one rejects SIMD.
# The stack comes first in memory, so that an overflow traps instead of spoiling data.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-O0 -Qunused-arguments -Wl,--stack-first,-z,stack-size=1048576")
