// What the page uses of fflate. It is built as a file of its own, which load-zip-library.ts fetches.
export { unzipSync, Zip, ZipDeflate, ZipPassThrough } from "fflate";
