#include "tester/debug/elf_functions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __ELF__

#include <link.h>

enum { LARGEST_TABLE = 1 << 28 };

typedef ElfW(Ehdr) elf_header;
typedef ElfW(Shdr) elf_section;
typedef ElfW(Sym) elf_symbol;

// An owned copy with a NUL after it, or NULL if the file does not have so much.
static void *read_part(FILE *in, size_t offset, size_t size) {
    char *part = size < LARGEST_TABLE ? calloc(size + 1, 1) : NULL;
    if (part && (fseek(in, (long)offset, SEEK_SET) != 0 || fread(part, 1, size, in) != size)) {
        free(part);
        return NULL;
    }
    return part;
}

static int by_address(const void *first, const void *second) {
    const elf_function *a = first, *b = second;
    return a->start != b->start ? (a->start < b->start ? -1 : 1) : strcmp(a->name, b->name);
}

// The static symbols of each source file follow a symbol that names the file.
static void read_symbols(FILE *in, const elf_section *table, const elf_section *names,
                         elf_functions *out) {
    const size_t count = table->sh_size / sizeof(elf_symbol);
    elf_symbol *symbols = read_part(in, table->sh_offset, table->sh_size);
    out->names = read_part(in, names->sh_offset, names->sh_size);
    out->all = symbols && out->names ? calloc(count + 1, sizeof *out->all) : NULL;
    const char *file = "";
    for (size_t i = 0; out->all && i < count; i++) {
        const elf_symbol *s = &symbols[i];
        const char *name = s->st_name < names->sh_size ? out->names + s->st_name : "";
        if (ELF64_ST_TYPE(s->st_info) == STT_FILE) {
            file = name;
        } else if (ELF64_ST_TYPE(s->st_info) == STT_FUNC && s->st_size > 0) {
            const bool is_static = ELF64_ST_BIND(s->st_info) == STB_LOCAL;
            out->all[out->count++] = (elf_function){s->st_value, s->st_value + s->st_size, name,
                                                    is_static ? file : NULL};
        }
    }
    if (out->all) {
        qsort(out->all, out->count, sizeof *out->all, by_address);
    }
    free(symbols);
}

static void read_sections(FILE *in, const elf_header *header, const elf_section *sections,
                          elf_functions *out) {
    const elf_section *titles = &sections[header->e_shstrndx];
    char *title_text = read_part(in, titles->sh_offset, titles->sh_size);
    for (const elf_section *s = sections; s < sections + header->e_shnum; s++) {
        if (s->sh_type == SHT_SYMTAB && s->sh_link < header->e_shnum && !out->names && !out->all) {
            read_symbols(in, s, &sections[s->sh_link], out);
        }
        out->has_lines |= title_text && s->sh_name < titles->sh_size &&
                          strcmp(title_text + s->sh_name, ".debug_line") == 0;
    }
    free(title_text);
}

elf_functions elf_functions_read(const char *file) {
    elf_functions found = {0};
    FILE *in = fopen(file, "rb");
    if (!in) {
        return found;
    }
    elf_header header;
    if (fread(&header, sizeof header, 1, in) == 1 && memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 &&
        header.e_shentsize == sizeof(elf_section) && header.e_shstrndx < header.e_shnum) {
        elf_section *sections = read_part(in, header.e_shoff, header.e_shnum * sizeof *sections);
        if (sections) {
            read_sections(in, &header, sections, &found);
        }
        free(sections);
    }
    fclose(in);
    return found;
}

#else

// The executables of this system are not ELF.
elf_functions elf_functions_read(const char *file) {
    (void)file;
    return (elf_functions){0};
}

#endif

void elf_functions_release(elf_functions *f) {
    free(f->all);
    free(f->names);
    *f = (elf_functions){0};
}
