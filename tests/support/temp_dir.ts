export interface TempDir extends Disposable {
  path: string;
  /** Writes a file into the folder and returns its path. */
  write(name: string, content: string | Uint8Array): string;
}

/** A folder that goes away with its scope: `using dir = tempDir()`. */
export function tempDir(): TempDir {
  const path = Deno.makeTempDirSync({ prefix: "readout-test-" });
  return {
    path,
    write(name, content) {
      Deno.writeFileSync(
        `${path}/${name}`,
        typeof content === "string" ? new TextEncoder().encode(content) : content,
      );
      return `${path}/${name}`;
    },
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
}
