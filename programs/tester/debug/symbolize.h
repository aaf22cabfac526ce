// Turns the addresses of a call stack into the student's functions, files and lines.
#pragma once

#include "tester/debug/backtrace.h"
#include "tester/debug/executable.h"
#include "tester/probe/protocol.h"

// Names come from the symbol table. Lines come from addr2line, or else from gdb, which only reads
// the file. Each address is looked up once, so many failures at one place cost no more than one.
backtrace symbolize(const executable *e, const call_stack *stack);
