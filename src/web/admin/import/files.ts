import { AtlasError } from "../../../contracts/errors.ts";
import { MAX_UPLOAD_BYTES, type Upload } from "../../../contracts/imports.ts";

export const ACCEPTED = ".csv,.tsv,.txt,.xlsx,.json";
export const MAX_MEGABYTES = MAX_UPLOAD_BYTES / 2 ** 20;

/** Read once, so that what is imported is what was previewed, even if a file is saved again meanwhile. */
export async function readFiles(files: File[]): Promise<Upload["files"]> {
  if (files.reduce((total, { size }) => total + size, 0) > MAX_UPLOAD_BYTES) {
    const advice = "Upload them in parts, or have them loaded with the command “atlas import”.";
    throw new AtlasError("too_large", `These files come to more than ${MAX_MEGABYTES} MB. ${advice}`);
  }
  return Promise.all(files.map(async (file) => ({ name: file.name, base64: await base64Of(file) })));
}

const base64Of = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () =>
      reject(new AtlasError("invalid", `${file.name} could not be read. Choose files, not a folder.`));
    reader.readAsDataURL(file);
  });
