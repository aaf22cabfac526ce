// One WebAssembly instance of the library, and the marshalling of strings, files and results.
import { VirtualFileSystem } from "./file-system.ts";
import { ResultBuilder } from "./result-builder.ts";

/** The library's `cub_status` and `cub_file_kind`. */
export const Status = { ok: 0, invalid: 1, badArgument: 2, noMemory: 3 } as const;
const FileKind = { missing: 0, regular: 1, folder: 2 } as const;

type Argument = number | boolean | string | Uint8Array;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Engine {
  fileSystem = new VirtualFileSystem();
  private exports: WebAssembly.Exports = {};
  private result = new ResultBuilder();

  static async create(module: WebAssembly.Module): Promise<Engine> {
    const engine = new Engine();
    const page = { ...engine.resultImports(), ...engine.fileImports() };
    // The C library's snprintf brings these in, but nothing ever calls them.
    const unused = () => -1;
    const wasi_snapshot_preview1 = { fd_close: unused, fd_seek: unused, fd_write: unused };
    const instance = await WebAssembly.instantiate(module, { page, wasi_snapshot_preview1 });
    engine.exports = instance.exports;
    engine.call("_initialize");
    return engine;
  }

  /** Valid until the next call, which may grow the memory. */
  get memory(): ArrayBuffer {
    return (this.exports.memory as WebAssembly.Memory).buffer;
  }

  /** Calls a function of web/engine. Strings and bytes are copied in, and freed after the call. */
  call(name: string, ...values: Argument[]): number {
    const copies: number[] = [];
    const numbers = values.map((value) => {
      if (typeof value === "number" || typeof value === "boolean") return Number(value);
      const address = this.copy(typeof value === "string" ? encoder.encode(value + "\0") : value);
      copies.push(address);
      return address;
    });
    const result = (this.exports[name] as (...numbers: number[]) => number | undefined)(...numbers);
    for (const address of copies) this.call("release", address);
    return (result ?? 0) >>> 0;
  }

  /** Like `call`, for a function that builds a structured result. */
  query(name: string, ...values: Argument[]): unknown {
    this.result = new ResultBuilder();
    if (this.call(name, ...values) === Status.noMemory) throw new Error("it ran out of memory");
    return this.result.root;
  }

  /** Like `query`, for a function that writes a text to `answer_sink`. */
  queryText(name: string): string {
    const { pieces } = this.query(name) as { pieces: Uint8Array[] };
    const stream = new TextDecoder();
    return pieces.map((piece) => stream.decode(piece, { stream: true })).join("");
  }

  /** Empty for NULL. */
  string(address: number): string {
    if (address === 0) return "";
    const rest = this.bytes(address);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  // WebAssembly passes addresses as signed integers.
  private bytes(address: number, size?: number): Uint8Array {
    return new Uint8Array(this.memory, address >>> 0, size);
  }

  private copy(bytes: Uint8Array): number {
    const address = this.call("allocate", bytes.length);
    if (address === 0) throw new Error("it ran out of memory");
    this.bytes(address).set(bytes);
    return address;
  }

  private resultImports(): WebAssembly.ModuleImports {
    const add = (key: number, value: unknown) => this.result.add(this.string(key), value);
    return {
      answer_number: add,
      answer_flag: (key: number) => add(key, true),
      answer_text: (key: number, text: number) => add(key, this.string(text)),
      answer_bytes: (key: number, at: number, size: number) =>
        add(key, this.bytes(at, size).slice()),
      answer_record: (key: number) => this.result.begin(this.string(key), {}),
      answer_list: (key: number) => this.result.begin(this.string(key), []),
      answer_end: () => this.result.end(),
    };
  }

  private fileImports(): WebAssembly.ModuleImports {
    const find = (path: number) => this.fileSystem.find(this.string(path));
    const list = (path: number) => this.fileSystem.list(this.string(path));
    return {
      disk_kind: (path: number) =>
        find(path) ? FileKind.regular : list(path) ? FileKind.folder : FileKind.missing,
      disk_size: (path: number) => find(path)?.size ?? 0,
      disk_identity: (path: number) => find(path)?.identity ?? 0,
      disk_list: (path: number, visit: number, visitor: number) => {
        for (const name of list(path) ?? []) this.call("visit", visit, visitor, name);
      },
      disk_read: (path: number, to: number, size: number) => {
        const file = this.fileSystem.read(this.string(path), size);
        if (file) this.bytes(to).set(file.subarray(0, size));
        return file !== undefined;
      },
    };
  }
}
